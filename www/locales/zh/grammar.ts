// The words and phrases that the Chinese catalogs share.

import type { Direction, GoalName, Metric, Size } from "../../core";
import type { PieceMove, Run } from "../../core/moves";

export const WAYS: Record<Direction, string> = { U: "上", D: "下", L: "左", R: "右" };

export const GOALS: Record<GoalName, string> = {
  "blank-last": "空格在末",
  "blank-first": "空格在首",
  spiral: "螺旋",
};

/** What one move of each metric is called. */
export const UNIT: Record<Metric, string> = { single: "步", multi: "次点按" };

export const moves = (count: number, metric: Metric = "single"): string =>
  `${count} ${UNIT[metric]}`;

export const shape = ({ width, height }: Size): string => `${width}×${height}`;

export const tileName = (tile: number): string => (tile === 0 ? "空格" : String(tile));

export const place = (row: number, column: number): string => `第 ${row} 行，第 ${column} 列`;

export function tilesOf({ labels }: Run): string {
  const names = labels.map(cellName);
  return names.length > 4 ? `${names[0]} … ${names.at(-1)}` : names.join("、");
}

const NAMES = new Map([
  ["_", "空格"],
  ["=", "固定"],
  ["?", "任意"],
  ["red", "红"],
  ["orange", "橙"],
  ["yellow", "黄"],
  ["green", "绿"],
  ["blue", "蓝"],
  ["purple", "紫"],
  ["pink", "粉"],
  ["brown", "棕"],
  ["grey", "灰"],
  ["white", "白"],
]);

export const cellName = (label: string): string => NAMES.get(label) ?? label;

export function piecesOf({ pieces, row, column }: PieceMove): string {
  return `第 ${row} 行第 ${column} 列${pieces === 1 ? "的碎片" : `起的 ${pieces} 块碎片`}`;
}
