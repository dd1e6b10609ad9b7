// Replays a pasted answer on a puzzle.

import { type Check, checkMoves } from "../core/reader";
import type { Puzzle } from "../game/puzzle";

/** Whose way an answer's directions give. With "either", the core works it out. */
export const MEANINGS = ["either", "blank", "tile"] as const;

export type Meaning = (typeof MEANINGS)[number];

/** The meaning of letters has no bearing on an answer in tile numbers. */
export function checkAnswer(
  { start, goal, metric }: Pick<Puzzle, "start" | "goal" | "metric">,
  text: string,
  meaning: Meaning,
): Check {
  const check = checkMoves(start, goal, metric, text);
  const isSettled = meaning === "either" || check.readAs === "numbers";
  return isSettled ? check : checkMoves(start, goal, metric, text, meaning);
}
