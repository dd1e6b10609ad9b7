// Small helpers to compare boards and to swap tiles.

import type { Board, Size } from "../core";

export function sameBoard(one: Board, other: Board): boolean {
  return sameSize(one, other) && one.tiles.every((tile, cell) => tile === other.tiles[cell]);
}

export function sameSize(one: Size, other: Size): boolean {
  return one.width === other.width && one.height === other.height;
}

/** Returns a copy with the items at two indices exchanged. */
export function swapped(items: number[], one: number, other: number): number[] {
  return items.map((item, at) => items[at === one ? other : at === other ? one : at] ?? item);
}
