// The words and phrases that the English catalogs share.

import type { Direction, Metric } from "../../core";
import type { PieceMove, Run } from "../../core/moves";

export const WAYS: Record<Direction, string> = { U: "up", D: "down", L: "left", R: "right" };

/** What one move of each metric is called, within a sentence and at its start. */
export const UNIT: Record<Metric, string> = { single: "move", multi: "tap" };
export const CAPITAL_UNIT: Record<Metric, string> = { single: "Move", multi: "Tap" };

export const moves = (number: number, metric: Metric = "single"): string =>
  count(number, UNIT[metric]);

export const count = (number: number, thing: string): string =>
  `${number} ${thing}${number === 1 ? "" : "s"}`;

export function tilesOf({ tiles }: Run): string {
  if (tiles.length > 4) return `${tiles[0]} … ${tiles.at(-1)}`;
  return tiles.join(", ").replace(/, (?=\d+$)/, " and ");
}

export function piecesOf({ pieces, row, column }: PieceMove): string {
  return `${pieces === 1 ? "the piece in" : `${pieces} pieces, from`} row ${row}, column ${column},`;
}
