import { type Board, tilesMoved } from "../core";
import type { Aim } from "../core/lesson";

/** A path is no longer than a walk across the largest board and round a tile. */
const MOST_STEPS = 70;

/** The tile that an aim walks across the board, if it does that. */
export function walkedTile({ task, tiles }: Aim): number | undefined {
  return { bring: tiles[0], park: tiles[0], lineUp: tiles[1] }[task as string];
}

/** Returns the one tile that the learner is to move now and the cell that it is to reach, if the aim has one. */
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
