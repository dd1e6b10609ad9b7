// The current puzzle as an immutable value: its start, goal, metric and origin. `App.open` and
// `App.reopen` put a puzzle on the board.

import type { Board, Metric } from "../core";

export const ORIGINS = [
  "shuffle",
  "exercise",
  "drill",
  "link",
  "entered",
  "remedy",
  "watched",
] as const;

/**
 * Where a puzzle came from. Only a "shuffle" is drawn uniformly from all boards, so only a shuffle
 * can set a personal best. "entered" covers taps, text, pictures, and a swap or goal that the user
 * chose. A "remedy" has a goal that was offered because its board could not reach the one before.
 */
export type Origin = (typeof ORIGINS)[number];

export interface Puzzle {
  /** Identifies this puzzle across reloads and tabs. It stays the same when the metric changes. */
  readonly id: string;
  readonly start: Board;
  readonly goal: Board;
  readonly metric: Metric;
  readonly origin: Origin;
  /** For an exercise: the length of its shortest solution, in the metric that it was dealt in. */
  readonly distance?: { moves: number; metric: Metric } | undefined;
  /** For a picture puzzle: the id of the stored image of its pieces (see `TileImages`). */
  readonly pieces?: string | undefined;
  /**
   * The stored reading, if the puzzle came from a picture of numbers. Only `entry/` interprets it.
   */
  readonly reading?: unknown;
}

/** How a puzzle is to be opened. */
export interface Opening {
  /** Moves that come with the puzzle, and how many of them have been made. */
  moves?: string;
  at?: number;
  /** What the user is shown first. Without it, they play, or follow moves that reach the goal. */
  first?: "solve" | "review";
}

export function newPuzzle(parts: Omit<Puzzle, "id">): Puzzle {
  // `crypto.randomUUID` would be missing on a page that is served over plain HTTP.
  return { ...parts, id: Math.random().toString(36).slice(2) };
}

/**
 * Whether the page generated the puzzle, in which case replacing it loses no input from the user.
 */
export function isDealt({ origin }: Puzzle): boolean {
  return origin === "shuffle" || origin === "exercise" || origin === "drill";
}
