// Labels the look-alike pieces of a picture as identical tiles.

import type { Board } from "../core";
import { labelOf } from "../game/labels";

/**
 * Returns the board's labels, indexed by tile. Each of `groups` lists cells with look-alike pieces,
 * which are all labelled with the lowest tile number among them. Other tiles keep their own
 * numbers. Returns undefined if no two tiles are identical.
 */
export function labelsForPieces(board: Board, groups: number[][]): string[] | undefined {
  const labels = board.tiles.map((_, tile) => labelOf(board, tile));
  for (const cells of groups) {
    // Skip the gap: the user may have moved it to one of these cells after the picture was read.
    const tiles = cells.map((cell) => board.tiles[cell] ?? 0).filter((tile) => tile !== 0);
    for (const tile of tiles) labels[tile] = String(Math.min(...tiles));
  }
  return new Set(labels).size < labels.length ? labels : undefined;
}

/**
 * Returns `board` without labels, renumbered with the tile numbers of `goal`. Each tile takes the
 * first unused goal tile that has the same label. This is needed because a link stores only labels,
 * so a start and a goal parsed from a link may number identical pieces differently.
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
