// What is written on a board's cells. On an ordinary board that is the tiles' numbers. A variant
// has labels of its own, which may repeat, and may have walls. docs/guides/variants.md describes
// them.

import type { Board, Size } from "../core";

export const GAP = "_";
export const WALL = "=";
/** In a goal: a cell on which any tile may end. */
export const ANY = "?";

/**
 * Whether the puzzle with this goal is a variant. Only the goal is checked, because the start may
 * have no labels, as when an ordinary board has a partial goal.
 */
export function isVariant(goal: Board): boolean {
  return goal.labels !== undefined;
}

/**
 * Returns the text on a tile: its label in a variant, or else its number, or `GAP` for the blank.
 */
export function labelOf({ labels }: Board, tile: number): string {
  return labels?.[tile] ?? (tile === 0 ? GAP : String(tile));
}

/** Returns the label on each cell, row by row. */
export function labelsOn(board: Board): string[] {
  return board.tiles.map((tile) => labelOf(board, tile));
}

/** Whether another tile has the same label as this one. */
export function hasTwin({ labels }: Board, tile: number): boolean {
  return labels?.some((label, other) => label === labels[tile] && other !== tile) ?? false;
}

export function withoutLabels({ width, height, tiles }: Board): Board {
  return { width, height, tiles };
}

/**
 * Returns the cells of the outer row or column that holds a pocket, or [] if there is no pocket.
 * Such a line has one open cell, the pocket. Its other cells are walls that only pad the grid to a
 * rectangle, as in the first row of `1 = =/4 7 2/9 _ 3/6 8 5`.
 */
export function pocketLine({ width, height }: Size, labels: string[]): number[] {
  const cells = [...labels.keys()];
  const rows = [0, height - 1].map((row) => cells.slice(row * width, (row + 1) * width));
  const columns = [0, width - 1].map((column) => cells.filter((cell) => cell % width === column));
  // Without its pocket, a board still has two rows and two columns.
  const lines = [...(height > 2 ? rows : []), ...(width > 2 ? columns : [])];
  return lines.find((line) => line.filter((cell) => labels[cell] !== WALL).length === 1) ?? [];
}

/**
 * Returns a board's size as the user would state it, without the extra row or column of a pocket.
 */
export function toySize(board: Board): Size {
  const { width, height } = board;
  const [first, second] = isVariant(board) ? pocketLine(board, labelsOn(board)) : [];
  if (first === undefined) return { width, height };
  return second === first + 1 ? { width, height: height - 1 } : { width: width - 1, height };
}
