import type { Direction } from "../../core";
import type { PieceMove, Run } from "../../core/moves";

export const WAYS: Record<Direction, string> = { U: "up", D: "down", L: "left", R: "right" };

export const moves = (number: number): string => count(number, "move");

export const count = (number: number, thing: string): string =>
  `${number} ${thing}${number === 1 ? "" : "s"}`;

export function tilesOf({ tiles }: Run): string {
  if (tiles.length > 4) return `${tiles[0]} … ${tiles.at(-1)}`;
  return tiles.join(", ").replace(/, (?=\d+$)/, " and ");
}

export function piecesOf({ pieces, row, column }: PieceMove): string {
  return `${pieces === 1 ? "the piece in" : `${pieces} pieces, from`} row ${row}, column ${column},`;
}
