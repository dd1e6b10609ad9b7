// Validates a variant's start and goal grids, resizes them, and adds or removes a pocket.

import { type Board, goalWithBlankAt, limits, type Size } from "../core";
import { boardOfLabels, defaultGoal, hindranceBetween, type Mismatch } from "../core/parser";
import { GAP, labelsOn, pocketLine, WALL } from "../game/labels";
import { EMPTY, LOGO, type VariantGrids } from "./variant-draft";

/**
 * A position for a pocket, just outside the grid: its row or column is -1, or one past the last.
 */
export interface PocketPlace {
  row: number;
  column: number;
}

function boardOf({ width, height }: Size, labels: string[]): Board | undefined {
  return labels.includes(EMPTY) ? undefined : boardOfLabels(width, height, labels);
}

/**
 * Returns the labels of the default goal, which has the tiles in rising order. Returns undefined if
 * the start is incomplete or has no default goal, as when its tiles are not distinct numbers.
 */
export function risingGoal(grids: VariantGrids): string[] | undefined {
  const start = boardOf(grids, grids.start);
  const goal = start && defaultGoal(start);
  return goal && labelsOn(goal);
}

/**
 * Returns the goal's labels: as the user entered them, or else the default goal, or else a grid
 * that is empty except for the start's walls.
 */
export function goalLabels(grids: VariantGrids): string[] {
  return (
    grids.goal ?? risingGoal(grids) ?? grids.start.map((label) => (label === WALL ? WALL : EMPTY))
  );
}

/** The result of validating the grids: the finished start and goal, or the first problem found. */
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

/** Returns the start's distinct tile labels, sorted for the pad, with numbers in numeric order. */
export function tileLabels({ start }: VariantGrids): string[] {
  const labels = new Set(start.filter((label) => ![EMPTY, GAP, WALL].includes(label)));
  return [...labels].sort(new Intl.Collator("en", { numeric: true }).compare);
}

/**
 * Crops or extends both grids to the given rectangle. `top` and `left` may be negative. Cells
 * outside the old grids get the label that `fill` returns.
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

/** Returns every position for a pocket around a board, unless a side would exceed `maxSide`. */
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
  // If tiles fill the grid, the gap can only be in the pocket.
  const inPocket = grids.start.some((label) => label === EMPTY || label === GAP) ? EMPTY : GAP;
  const goal = grids.goal ?? goalWithLogo(grids, place);
  return reframed({ ...grids, goal }, frame, (row, column) =>
    row === place.row && column === place.column ? inPocket : WALL,
  );
}

/**
 * Returns the goal of a full grid of numbers and one logo tile. That tile is the one that slides
 * into the pocket, so its home is beside the pocket, and the numbers run in order around it.
 */
function goalWithLogo(
  { width, height, start }: VariantGrids,
  place: PocketPlace,
): string[] | undefined {
  if (!start.includes(LOGO) || start.includes(GAP)) return undefined;
  const row = Math.max(0, Math.min(place.row, height - 1));
  const column = Math.max(0, Math.min(place.column, width - 1));
  const goal = goalWithBlankAt(width, height, row * width + column);
  return labelsOn(goal).map((label) => (label === GAP ? LOGO : label));
}

/** Keeps the cells that fit the new size, counted from the top left. A pocket is removed. */
export function withGridsResized(grids: VariantGrids, { width, height }: Size): VariantGrids {
  return reframed(withoutPocket(grids), { top: 0, left: 0, width, height }, () => EMPTY);
}
