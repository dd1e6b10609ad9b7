// Questions about a variant's two grids, and changes of their shape.

import { type Board, limits, type Size } from "../core";
import { boardOfLabels, defaultGoal, hindranceBetween, type Mismatch } from "../core/reader";
import { GAP, labelsOn, pocketLine, WALL } from "../game/labels";
import { EMPTY, type VariantGrids } from "./variant-draft";

/** A place for a pocket, just outside the grid: its row or its column is -1, or one past the last. */
export interface PocketPlace {
  row: number;
  column: number;
}

function boardOf({ width, height }: Size, labels: string[]): Board | undefined {
  return labels.includes(EMPTY) ? undefined : boardOfLabels(width, height, labels);
}

/** Returns the tiles in rising order, if the start is whole and its tiles are distinct numbers. */
export function risingGoal(grids: VariantGrids): string[] | undefined {
  const start = boardOf(grids, grids.start);
  const goal = start && defaultGoal(start);
  return goal && labelsOn(goal);
}

/** Returns the goal's grid: the user's own, or else the rising one, or else an empty one. */
export function goalLabels(grids: VariantGrids): string[] {
  return (
    grids.goal ?? risingGoal(grids) ?? grids.start.map((label) => (label === WALL ? WALL : EMPTY))
  );
}

/** The puzzle that the grids make, or the first thing that keeps them from making one. */
export type Completeness =
  | { kind: "whole"; start: Board; goal: Board }
  | { kind: "start-unfinished" | "no-gap" | "goal-unfinished" | "goal-has-no-gap" }
  | { kind: "mismatch"; mismatch: Mismatch };

export function completenessOf(grids: VariantGrids): Completeness {
  if (grids.start.includes(EMPTY)) return { kind: "start-unfinished" };
  const start = boardOf(grids, grids.start);
  if (!start) return { kind: "no-gap" };
  const labels = goalLabels(grids);
  if (labels.includes(EMPTY)) return { kind: "goal-unfinished" };
  const goal = boardOf(grids, labels);
  if (!goal) return { kind: "goal-has-no-gap" };
  const { mismatch } = hindranceBetween(start, goal);
  return mismatch ? { kind: "mismatch", mismatch } : { kind: "whole", start, goal };
}

/** Returns each label of the start's tiles once, in the order of a keyboard's pad. */
export function tileLabels({ start }: VariantGrids): string[] {
  const labels = new Set(start.filter((label) => ![EMPTY, GAP, WALL].includes(label)));
  return [...labels].sort(new Intl.Collator("en", { numeric: true }).compare);
}

/**
 * Cuts both grids to a rectangle that begins at this row and column. Cells that the old grids did
 * not have get the label that `fill` returns.
 */
function reframed(
  grids: VariantGrids,
  { top, left, width, height }: Size & { top: number; left: number },
  fill: (row: number, column: number) => string,
): VariantGrids {
  function cut(labels: string[]): string[] {
    const result: string[] = [];
    for (let row = top; row < top + height; row++) {
      for (let column = left; column < left + width; column++) {
        const isOld = row >= 0 && row < grids.height && column >= 0 && column < grids.width;
        result.push(isOld ? (labels[row * grids.width + column] ?? EMPTY) : fill(row, column));
      }
    }
    return result;
  }
  return { width, height, start: cut(grids.start), goal: grids.goal && cut(grids.goal) };
}

export function hasPocket(grids: VariantGrids): boolean {
  return pocketLine(grids, grids.start).length > 0;
}

export function withoutPocket(grids: VariantGrids): VariantGrids {
  const [first, second] = pocketLine(grids, grids.start);
  if (first === undefined) return grids;
  const { width, height } = grids;
  const skipped = first === 0 ? 1 : 0;
  const isRow = second === first + 1;
  const frame = isRow
    ? { top: skipped, left: 0, width, height: height - 1 }
    : { top: 0, left: skipped, width: width - 1, height };
  return reframed(grids, frame, () => EMPTY);
}

/** Returns the places around a board of this size, but none that would take it past the limit. */
export function pocketPlaces({ width, height }: Size): PocketPlace[] {
  const places: PocketPlace[] = [];
  if (height < limits().maxSide) {
    for (const row of [-1, height])
      for (let column = 0; column < width; column++) places.push({ row, column });
  }
  if (width < limits().maxSide) {
    for (const column of [-1, width])
      for (let row = 0; row < height; row++) places.push({ row, column });
  }
  return places;
}

/** Adds a pocket in place of any other. The rest of its row or column becomes walls. */
export function withPocket(before: VariantGrids, place: PocketPlace): VariantGrids {
  const grids = withoutPocket(before);
  const isBeside = place.column < 0 || place.column === grids.width;
  const frame = {
    top: Math.min(0, place.row),
    left: Math.min(0, place.column),
    width: grids.width + (isBeside ? 1 : 0),
    height: grids.height + (isBeside ? 0 : 1),
  };
  return reframed(grids, frame, (row, column) =>
    row === place.row && column === place.column ? EMPTY : WALL,
  );
}

/** Keeps the cells that fit the new size, counted from the top left. A pocket is removed. */
export function withGridsResized(grids: VariantGrids, { width, height }: Size): VariantGrids {
  return reframed(withoutPocket(grids), { top: 0, left: 0, width, height }, () => EMPTY);
}
