import type { Direction } from "../../core";
import type { Run } from "../../core/moves";

export const WAYS: Record<Direction, string> = { U: "up", D: "down", L: "left", R: "right" };

export const moves = (number: number): string => count(number, "move");

export const count = (number: number, thing: string): string =>
  `${number} ${thing}${number === 1 ? "" : "s"}`;

export function tilesOf({ tiles }: Run): string {
  if (tiles.length > 4) return `${tiles[0]} … ${tiles.at(-1)}`;
  return tiles.join(", ").replace(/, (?=\d+$)/, " and ");
}
