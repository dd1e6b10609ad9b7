// Makes identical tiles of a picture's pieces that cannot be told apart.

import type { Board } from "../core";
import { labelOf } from "../game/labels";

/**
 * Returns a label for each tile of the board: its number, or for a tile on one of the groups of
 * cells, the lowest number in that group. Returns undefined if no two tiles are identical.
 */
export function labelsForPieces(board: Board, groups: number[][]): string[] | undefined {
  const labels = board.tiles.map((_, tile) => labelOf(board, tile));
  for (const cells of groups) {
    // The user may have said since that one of the cells is the gap.
    const tiles = cells.map((cell) => board.tiles[cell] ?? 0).filter((tile) => tile !== 0);
    for (const tile of tiles) labels[tile] = String(Math.min(...tiles));
  }
  return new Set(labels).size < labels.length ? labels : undefined;
}

/**
 * Numbers the pieces of a board as its goal numbers them. A link holds only labels, so each of
 * several identical pieces takes the first of their numbers that is still free.
 */
export function numberedLike(goal: Board, board: Board): Board {
  const free = [...goal.tiles];
  const tiles = board.tiles.flatMap((tile) => {
    const label = labelOf(board, tile);
    const index = free.findIndex((each) => labelOf(goal, each) === label);
    return free.splice(index, 1);
  });
  return { width: board.width, height: board.height, tiles };
}
