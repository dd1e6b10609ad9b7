// The marks that the board view draws over the tiles: the next move, and the gap's path.

import { type Board, play } from "../core";
import type { Run } from "../core/moves";
import { pusherOf } from "../game/runs";

export interface Marks {
  /** The next move. The run's last tile is the one to tap. */
  run?: Run | undefined;
  /**
   * The cells that the gap passes in the next few moves, its own first. Empty if there is no path.
   */
  path: number[];
}

export const NO_MARKS: Marks = { path: [] };

/**
 * Marks the first run, and the gap's path through all the runs. The path stops before it crosses
 * itself.
 */
export function marksFor(start: Board, runs: Run[]): Marks {
  const path = [start.tiles.indexOf(0)];
  let board = start;
  for (const run of runs) {
    const cell = board.tiles.indexOf(pusherOf(run));
    if (path.includes(cell)) break;
    path.push(cell);
    board = play(board, run.direction.repeat(run.tiles.length));
  }
  return runs.length > 0 ? { run: runs[0], path } : NO_MARKS;
}
