import { type Board, tilesMoved } from "../core";
import type { Aim } from "../core/lesson";

/** A path is no longer than a walk across the largest board and round a tile. */
const MOST_STEPS = 70;

/** The tile that an aim walks across the board, if it does that. */
export function walkedTile({ task, tiles }: Aim): number | undefined {
  return { bring: tiles[0], park: tiles[0], lineUp: tiles[1] }[task as string];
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
