import { type Board, type Direction, type Metric, play, tilesMoved, writeLink } from "../core";
import type { TileMove } from "../core/moves";
import { sameTiles } from "./boards";

/** A puzzle with a line of moves, as a link holds it. */
export interface Game {
  start: Board;
  goal: Board;
  metric: Metric;
  /** The directions of the tiles, one letter for each single move. */
  moves: string;
  /** How many of the moves have been made. */
  at: number;
}

/** No way to the goal from the board after move `at` is shorter than `lowerBound`, in the timeline's metric. */
export interface Bound {
  at: number;
  lowerBound: number;
}

/** Marks a timeline's moves from `from` to the end as the way to the goal that the page guides along. */
export interface SolutionSpan {
  from: number;
  /** What searches have proven about boards on the line, in the order of the line. */
  bounds: Bound[];
  /** The user has stepped along it since the search began, perhaps on a real puzzle too. */
  begun?: boolean;
  /** A shorter line from the start to the goal, found after the user had begun. */
  shorter?: string | undefined;
}

/**
 * A line of moves and its cursor, `at`: the moves made lie behind it, and a solution or undone
 * moves ahead. A line that would cut into a record is a side line, and holds that record.
 */
export interface Timeline extends Readonly<Game> {
  /** The board at the cursor. */
  readonly board: Board;
  readonly solution?: SolutionSpan | undefined;
  /** How many of the first moves are a record: a finished game, a link's, or one under review. */
  readonly recorded: number;
  /** The record that a side line left. Stepping back to move `fork` returns to it. */
  readonly parent?: { line: Timeline; fork: number } | undefined;
  /** The user has added moves of their own. */
  readonly played: boolean;
  /** Every move was made by hand, with no undo, hint or solution. */
  readonly unaided: boolean;
  /** How many milliseconds it took to reach the goal. */
  readonly time?: number | undefined;
  /** What the timer showed after each of the first moves, as far as they were made by hand. */
  readonly times?: number[] | undefined;
}

/** A link or a text may bring its own metric. Other games take the one that the user chose. */
export type NewGame = Omit<Game, "metric"> & { metric?: Metric };

export function newGame(start: Board, goal: Board): NewGame {
  return { start, goal, moves: "", at: 0 };
}

/** The part of a link from "#" on. */
export function fragmentOf({ start, goal, metric, moves, at }: Game): string {
  return `#${writeLink(start, goal, metric, moves, at)}`;
}

/** Moves that come with a game are someone's record. */
export function timelineOf({ start, goal, metric, moves, at }: Game): Timeline {
  const board = play(start, moves.slice(0, at));
  const recorded = moves.length;
  return {
    start,
    goal,
    metric,
    moves,
    at,
    board,
    recorded,
    played: false,
    unaided: recorded === 0,
  };
}

export function reachesGoal({ start, goal, moves }: Omit<NewGame, "at">): boolean {
  return sameTiles(play(start, moves), goal);
}

export function boardAt({ start, board, moves, at }: Timeline, index: number): Board {
  return index >= at ? play(board, moves.slice(at, index)) : play(start, moves.slice(0, index));
}

export function seek(timeline: Timeline, index: number): Timeline {
  const { moves, parent, recorded } = timeline;
  const at = Math.max(0, Math.min(index, moves.length));
  if (at === timeline.at) return timeline;
  // A side line that has become a record of its own is left only on request.
  if (parent && at <= parent.fork && recorded === 0) return seek(parent.line, at);
  const solution = timeline.solution && { ...timeline.solution, begun: true };
  return { ...withHelp(timeline), at, board: boardAt(timeline, at), solution };
}

/** Help spoils a perfect game only before it is finished. */
export function withHelp(timeline: Timeline): Timeline {
  const spoils = timeline.unaided && timeline.time === undefined;
  return spoils ? { ...timeline, unaided: false } : timeline;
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
  return { ...line, parent, recorded: 0, unaided: false, time: undefined };
}

/** The cursor after legal moves that go along the line, or undefined if they leave it. */
export function cursorAfter(timeline: Timeline, made: string): number | undefined {
  const { moves, at, solution } = timeline;
  if (moves.startsWith(made, at)) return at + made.length;
  // Sliding tiles back along a solution is a step back in it, not a departure from it.
  const earlier = at - made.length;
  if (!solution || earlier < solution.from) return undefined;
  return sameTiles(play(timeline.board, made), boardAt(timeline, earlier)) ? earlier : undefined;
}

/** Makes legal moves in place of those ahead. */
export function depart(timeline: Timeline, made: string): Timeline {
  return {
    ...withMovesAhead(timeline, made, timeline.at),
    at: timeline.at + made.length,
    board: play(timeline.board, made),
    solution: undefined,
    played: true,
  };
}

/** Makes a record of a line that has just reached the goal, unless it is only the solver's. */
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
  return Array.from(tiles, (tile, offset) => ({ tile, direction: moves[offset] as Direction }));
}
