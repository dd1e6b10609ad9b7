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

export function tilesOf({ labels }: Run): string {
  if (labels.length > 4) return `${labels[0]} … ${labels.at(-1)}`;
  // No label holds a comma.
  return labels.join(", ").replace(/, (?=[^,]+$)/, " and ");
}

const MARK_NAMES = new Map([
  ["_", "gap"],
  ["=", "fixed"],
  ["?", "any"],
]);

/** Names what is on a cell: a tile by its label, and the marks of a variant by a word. */
export const cellName = (label: string): string => MARK_NAMES.get(label) ?? label;

export function piecesOf({ pieces, row, column }: PieceMove): string {
  return `${pieces === 1 ? "the piece in" : `${pieces} pieces, from`} row ${row}, column ${column},`;
}
