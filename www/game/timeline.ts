// The line of moves on show, with its cursor. A timeline is immutable, and every function here
// returns a new one. Undo, redo, replay and the list of moves all just move the cursor.

import {
  type Board,
  type Direction,
  type Metric,
  meets,
  play,
  tilesMoved,
  writeLink,
} from "../core";
import type { TileMove } from "../core/moves";
import { sameBoard } from "./boards";
import { labelOf } from "./labels";

/** The contents of a link: a puzzle, its moves and a cursor. */
export interface Line {
  start: Board;
  goal: Board;
  metric: Metric;
  /** One letter for each single move: the way that the tile goes. */
  moves: string;
  /** The cursor: how many of the moves have been made. */
  at: number;
}

/**
 * A proven lower bound: from the board after `at` moves, every solution has at least `lowerBound`
 * moves in the timeline's metric.
 */
export interface Bound {
  at: number;
  lowerBound: number;
}

/**
 * Marks a timeline's moves from `from` to the end as a solution that the page guides the user
 * along.
 */
export interface SolutionSpan {
  from: number;
  /** What searches have proven about boards on the line, in the order of the line. */
  bounds: Bound[];
  /**
   * Whether the user has stepped along the solution since the search began. If so, it is not
   * replaced without asking, because they may be copying it on a real puzzle.
   */
  begun?: boolean;
  /** A shorter line from the start to the goal, found after the user had begun. */
  shorter?: string | undefined;
}

/**
 * A line of moves with a cursor, `at`. The moves made lie before the cursor, and a solution or
 * undone moves lie after it. The first `recorded` moves are a record, which is never overwritten: a
 * different move there starts a side line, which keeps the record in `parent`.
 */
export interface Timeline extends Readonly<Line> {
  /** The board at the cursor. */
  readonly board: Board;
  readonly solution?: SolutionSpan | undefined;
  /** How many of the first moves are a record: a finished game, a link's, or one under review. */
  readonly recorded: number;
  /** The record that a side line left. Stepping back to move `fork` returns to it. */
  readonly parent?: { line: Timeline; fork: number } | undefined;
  /** The user has added moves of their own. */
  readonly played: boolean;
  /**
   * The timer's value in milliseconds after each move, for as long as the moves were made by hand.
   */
  readonly times?: number[] | undefined;
  /**
   * The cursors at which the user stopped in the middle of a run, and so needed another tap for it.
   */
  readonly extraTaps?: number[] | undefined;
}

/** Returns the line as a URL fragment, including the "#". */
export function fragmentOf({ start, goal, metric, moves, at }: Line): string {
  return `#${writeLink(start, goal, metric, moves, at)}`;
}

/** Creates a timeline from a line. All of the line's moves count as a record. */
export function timelineOf({ start, goal, metric, moves, at }: Line): Timeline {
  const board = play(start, moves.slice(0, at));
  return {
    start,
    goal,
    metric,
    moves,
    at,
    board,
    recorded: moves.length,
    played: false,
    parent: undefined,
  };
}

export function reachesGoal({
  start,
  goal,
  moves,
}: Pick<Line, "start" | "goal" | "moves">): boolean {
  return meets(play(start, moves), goal);
}

/** Returns the board after `index` moves of the timeline. */
export function boardAt({ start, board, moves, at }: Timeline, index: number): Board {
  return index >= at ? play(board, moves.slice(at, index)) : play(start, moves.slice(0, index));
}

/**
 * Moves the cursor, clamped to the line. Stepping back to a side line's fork returns to its record.
 */
export function seek(timeline: Timeline, index: number): Timeline {
  const { moves, parent, recorded } = timeline;
  const at = Math.max(0, Math.min(index, moves.length));
  if (at === timeline.at) return timeline;
  // A side line that has become a record of its own is left only on request.
  if (parent && at <= parent.fork && recorded === 0) return seek(parent.line, at);
  const solution = timeline.solution && { ...timeline.solution, begun: true };
  const extraTaps = extraTapsBefore(timeline, Math.max(at, playedRecordEnd(timeline)));
  return { ...timeline, at, board: boardAt(timeline, at), solution, extraTaps };
}

export function extraTapsBefore({ extraTaps = [] }: Timeline, end: number): number[] {
  return extraTaps.filter((cursor) => cursor < end);
}

/**
 * Returns the end of the user's own record. Replaying moves before that point keeps their tap
 * count.
 */
function playedRecordEnd({ played, recorded }: Timeline): number {
  return played ? recorded : 0;
}

/** Records an extra tap if the move from `before` to `next` continues the previous move's run. */
export function withTap(before: Timeline, next: Timeline): Timeline {
  const { at } = before;
  const finishesRun = at > 0 && next.at > at && next.moves[at - 1] === next.moves[at];
  if (!finishesRun || at < playedRecordEnd(next)) return next;
  return { ...next, extraTaps: [...extraTapsBefore(next, at), at] };
}

/**
 * Records `now` as the time of the moves from `from` to the cursor, unless an earlier move has no
 * time.
 */
export function withTime(timeline: Timeline, from: number, now: number): Timeline {
  const { at, times = [] } = timeline;
  if (times.length < from || at < from) return timeline;
  return { ...timeline, times: [...times.slice(0, from), ...Array<number>(at - from).fill(now)] };
}

/**
 * Makes a record of the user's own moves so far, so that trying another move loses none of them.
 */
export function withMovesRecorded(timeline: Timeline): Timeline {
  const { played, parent, solution, moves, recorded } = timeline;
  const own = solution?.from ?? moves.length;
  return played && !parent && own > recorded ? { ...timeline, recorded: own } : timeline;
}

/**
 * Changes the moves from the cursor on. If that cuts into a record, the result is a side line,
 * which ends when the cursor is back at move `fork`.
 */
export function withMovesAhead(timeline: Timeline, ahead: string, fork: number): Timeline {
  const moves = timeline.moves.slice(0, timeline.at) + ahead;
  const line = { ...timeline, moves, times: timeline.times?.slice(0, timeline.at) };
  if (moves.startsWith(timeline.moves.slice(0, timeline.recorded))) return line;
  const parent = { line: timeline, fork };
  return { ...line, parent, recorded: 0, extraTaps: extraTapsBefore(timeline, timeline.at) };
}

/** Returns the cursor after the legal moves `made`, or undefined if they leave the timeline. */
export function cursorAfter(timeline: Timeline, made: string): number | undefined {
  const { moves, at, solution } = timeline;
  if (moves.startsWith(made, at)) return at + made.length;
  // Sliding tiles back along a solution is a step back in it, not a departure from it.
  const earlier = at - made.length;
  if (!solution || earlier < solution.from) return undefined;
  return sameBoard(play(timeline.board, made), boardAt(timeline, earlier)) ? earlier : undefined;
}

/** Makes legal moves that leave the timeline, replacing the moves after the cursor. */
export function depart(timeline: Timeline, made: string): Timeline {
  return {
    ...withMovesAhead(timeline, made, timeline.at),
    at: timeline.at + made.length,
    board: play(timeline.board, made),
    solution: undefined,
    played: true,
  };
}

/**
 * Marks a line that has just reached the goal as a record, if the user played moves in it. A side
 * line that follows a solution is not marked.
 */
export function finished(timeline: Timeline): Timeline {
  const { played, parent, solution, recorded, at } = timeline;
  const isUsers = played && !(parent && solution);
  return isUsers && at > recorded ? { ...timeline, recorded: at } : timeline;
}

/** The line that a review is about: on a side line, the record that it left. */
export function recordOf(timeline: Timeline): Timeline {
  return timeline.parent && timeline.recorded === 0 ? timeline.parent.line : timeline;
}

/** Up to `count` of the timeline's moves, beginning with the one at `index`. */
export function tileMovesFrom(timeline: Timeline, index: number, count: number): TileMove[] {
  const moves = timeline.moves.slice(index, index + count);
  const tiles = tilesMoved(boardAt(timeline, index), moves);
  return Array.from(tiles, (tile, offset) => ({
    label: labelOf(timeline.start, tile),
    direction: moves[offset] as Direction,
  }));
}
