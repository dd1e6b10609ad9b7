// The usual goal, and the goal that the user prefers for each size.

import { type Board, goalNames, namedGoal, type Size } from "../core";
import type { Settings } from "../platform/settings";
import { sameBoard, sameSize } from "./boards";

/** The goal that most puzzles have: the tiles in order, and the blank last. */
export function usualGoal({ width, height }: Size): Board {
  return namedGoal(goalNames()[0], width, height);
}

export function isUsual(goal: Board): boolean {
  return sameBoard(goal, usualGoal(goal));
}

/** Returns the goal that the user chose for this size, or else the usual goal. */
export function preferredGoal(settings: Settings, size: Size): Board {
  return settings.value.ownGoals.find((own) => sameSize(own, size)) ?? usualGoal(size);
}

/** Stores the user's goal as the default for later puzzles of the same size. */
export function keepGoal(settings: Settings, goal: Board): void {
  const others = settings.value.ownGoals.filter((own) => !sameSize(own, goal));
  settings.update({ ownGoals: isUsual(goal) ? others : [...others, goal] });
}
