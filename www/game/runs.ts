import { type Board, type Direction, type Metric, runEnds, tilesMoved } from "../core";
import type { PieceMove, Run } from "../core/moves";
import { boardAt, type Timeline } from "./timeline";

/** How many moves of a metric these single moves make. */
export function lengthOf(moves: string, metric: Metric): number {
  return metric === "single" ? moves.length : runEnds(moves).length;
}

/** A line's moves as its metric counts them. A cursor always counts single moves, and may stand within a step. */
export interface Steps {
  count: number;
  /** The cursor after so many steps, or at the nearer end. */
  cursorAfter(steps: number): number;
  /** How many whole steps lie behind a cursor. */
  madeAt(cursor: number): number;
}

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

/** The tiles that legal moves in one direction slide. */
export function runOn(board: Board, moves: string): Run {
  return { tiles: [...tilesMoved(board, moves)], direction: moves[0] as Direction };
}

/** Up to `count` steps from a cursor on. */
export function runsFrom(timeline: Timeline, cursor: number, count: number): Run[] {
  const { board, metric } = timeline;
  const longest = metric === "single" ? 1 : Math.max(board.width, board.height);
  const moves = timeline.moves.slice(cursor, cursor + count * longest);
  const [tiles, steps] = [
    [...tilesMoved(boardAt(timeline, cursor), moves)],
    stepsOf(moves, metric),
  ];
  return Array.from({ length: Math.min(count, steps.count) }, (_, step) => {
    const first = steps.cursorAfter(step);
    return {
      tiles: tiles.slice(first, steps.cursorAfter(step + 1)),
      direction: moves[first] as Direction,
    };
  });
}

/** The tile that pushes the others of its run, and so the one to tap. */
export const pusherOf = ({ tiles }: Run): number => tiles.at(-1) ?? 0;

/** A run by its place on the board that it is about to be made on. */
export function pieceMoveOn({ width, tiles }: Board, run: Run): PieceMove {
  const cell = tiles.indexOf(pusherOf(run));
  const [row, column] = [Math.floor(cell / width) + 1, (cell % width) + 1];
  return { pieces: run.tiles.length, row, column, direction: run.direction };
}
