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
  return labels.length > 4 ? `${labels[0]} … ${labels.at(-1)}` : labels.join("、");
}

const MARK_NAMES = new Map([
  ["_", "空格"],
  ["=", "固定"],
  ["?", "任意"],
]);

export const cellName = (label: string): string => MARK_NAMES.get(label) ?? label;

export function piecesOf({ pieces, row, column }: PieceMove): string {
  return `第 ${row} 行第 ${column} 列${pieces === 1 ? "的碎片" : `起的 ${pieces} 块碎片`}`;
}
