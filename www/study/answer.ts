// Replays a pasted answer on a puzzle.

import { type Check, checkMoves } from "../core/parser";
import type { Puzzle } from "../game/puzzle";

/**
 * Whether an answer's letters give the direction of the blank or of the tile. With "either", the
 * core decides.
 */
export const MEANINGS = ["either", "blank", "tile"] as const;

export type Meaning = (typeof MEANINGS)[number];

/** Replays an answer, with its letters interpreted by `meaning`. Tile numbers ignore `meaning`. */
export function checkAnswer(
  { start, goal, metric }: Pick<Puzzle, "start" | "goal" | "metric">,
  text: string,
  meaning: Meaning,
): Check {
  const check = checkMoves(start, goal, metric, text);
  const isSettled = meaning === "either" || check.readAs === "numbers";
  return isSettled ? check : checkMoves(start, goal, metric, text, meaning);
}
