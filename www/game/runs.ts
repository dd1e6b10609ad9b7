// Groups single moves into the steps of a metric, and into runs: the tiles that one step slides.

import { type Board, type Direction, type Metric, runEnds, tilesMoved } from "../core";
import type { PieceMove, Run } from "../core/moves";
import { hasTwin, labelOf } from "./labels";
import { boardAt, type Timeline } from "./timeline";

/**
 * Returns the length of a sequence of single moves in a metric: "LLU" is 3 single moves, or 2 taps.
 */
export function lengthOf(moves: string, metric: Metric): number {
  return metric === "single" ? moves.length : runEnds(moves).length;
}

/**
 * Converts between cursors, which count single moves, and steps, which are moves of the metric. In
 * the metric "multi", a cursor may lie in the middle of a step.
 */
export interface Steps {
  count: number;
  /** Returns the cursor after this many steps, clamped to the ends of the line. */
  cursorAfter(steps: number): number;
  /** How many whole steps lie behind a cursor. */
  madeAt(cursor: number): number;
}

/** Groups single moves into the steps of a metric. */
export function stepsOf(moves: string, metric: Metric): Steps {
  const ends = metric === "single" ? undefined : runEnds(moves);
  const count = (ends ?? moves).length;
  return {
    count,
    cursorAfter(steps) {
      const made = Math.max(0, Math.min(steps, count));
      return ends ? (ends[made - 1] ?? 0) : made;
    },
    madeAt: (cursor) => (ends ? ends.findLastIndex((end) => end <= cursor) + 1 : cursor),
  };
}

/** Returns the run that `moves` slide. They must be legal, and all in one direction. */
export function runOn(board: Board, moves: string): Run {
  return runOf(board, [...tilesMoved(board, moves)], moves[0] as Direction);
}

function runOf(board: Board, tiles: number[], direction: Direction): Run {
  const labels = tiles.map((tile) => labelOf(board, tile));
  return { tiles, labels, isAmbiguous: hasTwin(board, tiles.at(-1) ?? 0), direction };
}

/** Returns up to `count` steps of the timeline as runs, starting at `cursor`. */
export function runsFrom(timeline: Timeline, cursor: number, count: number): Run[] {
  const { board, metric } = timeline;
  const longest = metric === "single" ? 1 : Math.max(board.width, board.height);
  const moves = timeline.moves.slice(cursor, cursor + count * longest);
  const tiles = [...tilesMoved(boardAt(timeline, cursor), moves)];
  const steps = stepsOf(moves, metric);
  return Array.from({ length: Math.min(count, steps.count) }, (_, step) => {
    const first = steps.cursorAfter(step);
    return runOf(board, tiles.slice(first, steps.cursorAfter(step + 1)), moves[first] as Direction);
  });
}

/** Returns the tile to tap: the last of the run, which pushes the others. */
export const pusherOf = ({ tiles }: Pick<Run, "tiles">): number => tiles.at(-1) ?? 0;

/** Describes a run by the row and column, counted from 1, of the tile to tap. */
export function pieceMoveOn(
  { width, tiles }: Board,
  run: Pick<Run, "tiles" | "direction">,
): PieceMove {
  const cell = tiles.indexOf(pusherOf(run));
  const row = Math.floor(cell / width) + 1;
  const column = (cell % width) + 1;
  return { pieces: run.tiles.length, row, column, direction: run.direction };
}
