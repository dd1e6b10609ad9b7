// Small helpers to compare boards and to swap tiles.

import { type Board, canReach, type Size } from "../core";
import { variantRules } from "../core/variant-rules";
import { isVariant, labelOf } from "./labels";

/** Whether two boards look the same. Identical tiles may have changed places. */
export function sameBoard(one: Board, other: Board): boolean {
  if (!sameSize(one, other)) return false;
  return one.tiles.every(
    (tile, cell) => labelOf(one, tile) === labelOf(other, other.tiles[cell] ?? 0),
  );
}

/**
 * Whether `start` can reach `goal`. For a variant, this is false until `variantRules` has loaded.
 */
export function isSolvable(start: Board, goal: Board): boolean {
  if (!isVariant(goal)) return canReach(start, goal);
  const hindrance = variantRules.value?.hindranceBetween(start, goal);
  return hindrance !== undefined && !hindrance.mismatch && !hindrance.obstacle;
}

export function sameSize(one: Size, other: Size): boolean {
  return one.width === other.width && one.height === other.height;
}

/** Returns a copy with the items at two indices exchanged. */
export function swapped(items: number[], one: number, other: number): number[] {
  const result = [...items];
  const first = items[one];
  const second = items[other];
  if (first !== undefined && second !== undefined) {
    result[one] = second;
    result[other] = first;
  }
  return result;
}
