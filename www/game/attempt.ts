// The user's attempt at a puzzle: whether they had help, and whether it is over. A result is
// recorded only if the user reaches the goal by hand, without help.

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
  /** The duration of the latest finished try, if it was timed from its first move. */
  readonly milliseconds?: number | undefined;
}

/** The event that `Session` sends when the user reaches the goal by hand, without help. */
export interface Finish {
  puzzle: Puzzle;
  /** Single moves, whatever the metric. */
  moves: number;
  milliseconds: number;
}

/** Records the first help of an unfinished attempt. Any other attempt is returned unchanged. */
export function withHelp(attempt: Attempt, help: Help): Attempt {
  return attempt.isOver || attempt.help ? attempt : { ...attempt, help };
}

/** Returns why reaching the goal would not count as a result, or undefined if it would. */
export function whyUncounted({ help, isOver }: Attempt): Help | "over" | undefined {
  return help ?? (isOver ? "over" : undefined);
}
