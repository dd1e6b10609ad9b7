// The user's one attempt at a puzzle: whether they had help, and whether it is over.
// A result is recorded only for an attempt that ends by hand with no help.

import type { Puzzle } from "./puzzle";

export const HELPS = [
  "hint",
  "solution",
  "lesson",
  "undo",
  "review",
  "moves-left",
  "distance",
  "given-moves",
  "watching",
  "unknown",
] as const;

/**
 * What keeps a game from counting. "distance" is a page that showed the exact distance, and
 * "given-moves" means that the puzzle came with moves. Older stored games have "unknown".
 */
export type Help = (typeof HELPS)[number];

export interface Attempt {
  /** The first help that the user had, if any. */
  readonly help?: Help | undefined;
  /** Whether the goal has been reached. A later try is timed, but never counts. */
  readonly isOver: boolean;
  /** How long the latest finished try took, if its start was seen. */
  readonly milliseconds?: number | undefined;
}

/** The event of a game that was played to the goal by hand, with no help. */
export interface Finish {
  puzzle: Puzzle;
  /** Single moves, whatever the metric. */
  moves: number;
  milliseconds: number;
}

export function withHelp(attempt: Attempt, help: Help): Attempt {
  return attempt.isOver || attempt.help ? attempt : { ...attempt, help };
}

/** Returns why reaching the goal would not count as a result, or undefined if it would. */
export function whyUncounted({ help, isOver }: Attempt): Help | "over" | undefined {
  return help ?? (isOver ? "over" : undefined);
}
