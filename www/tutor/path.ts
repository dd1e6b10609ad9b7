// Works out what a lesson marks on the board for the current aim: the tile to move, its target
// cell, and the gap's path.

import { type Board, tilesMoved } from "../core";
import type { Aim } from "../core/lesson";

/** How many moves to examine for a path. Enough to cross the largest board and go round a tile. */
const MOST_STEPS = 70;

/** Returns the tile that the aim moves across the board, if there is one. */
export function walkedTile({ task, tiles }: Aim): number | undefined {
  if (task === "bring" || task === "park") return tiles[0];
  if (task === "lineUp") return tiles[1];
  return undefined;
}

/**
 * Returns the one tile that the learner is to move now and the cell that it is to reach, if the aim
 * has one.
 */
export function errandOf(aim: Aim): { tile: number; target: number } | undefined {
  if (aim.task === "finalTurn" || aim.task === "restore") return undefined;
  const index = aim.task === "lineUp" || aim.task === "free" ? 1 : 0;
  return { tile: aim.tiles[index] ?? 0, target: aim.targets[index] ?? 0 };
}

/**
 * The cells that the gap passes next, its own first. To stay readable, the path ends before it
 * would cross itself, or when the walked tile has made one step.
 */
export function gapPath(board: Board, aim: Aim): number[] {
  const slid = [0];
  for (const tile of tilesMoved(board, aim.moves.slice(0, MOST_STEPS))) {
    if (slid.includes(tile)) break;
    slid.push(tile);
    if (tile === walkedTile(aim)) break;
  }
  return slid.map((tile) => board.tiles.indexOf(tile));
}
