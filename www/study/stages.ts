// Finds the stage of a game in which the player could gain the most.

import type { Split } from "../core/search";

export interface Gain {
  /** The stage's row, or undefined for the last two rows. */
  row: number | undefined;
  moves: number;
}

/**
 * Returns the stage with the most to gain, if any has something. `distances` are the review's:
 * the moves left at the start, and after each move.
 *
 * A stage that took more than its fewest moves has not always lost any, since its extra moves may
 * have prepared later rows. So a gain is limited to what the stage cost the game as a whole.
 */
export function mostToGain(splits: Split[], distances: number[]): Gain | undefined {
  /** The moves between two points of the game that brought it no nearer to the goal. */
  function lostBetween(from: number, to: number): number {
    const [before, after] = [distances[from], distances[to]];
    return before === undefined || after === undefined ? 0 : to - from - (before - after);
  }

  const lostInGame = lostBetween(0, distances.length - 1);
  let most: Gain | undefined;
  let made = 0;
  for (const { row, length, fewest = length } of splits) {
    const moves = Math.min(length - fewest, lostBetween(made, made + length), lostInGame);
    if (moves > (most?.moves ?? 0)) most = { row, moves };
    made += length;
  }
  return most;
}
