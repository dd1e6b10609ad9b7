import { type Board, type GoalName, goalNames, namedGoal, type Size } from "../core";
import type { Settings } from "../platform/settings";
import { sameSize, sameTiles } from "./boards";

/** The goal that most puzzles have: the tiles in order, and the blank last. */
export function usualGoal({ width, height }: Size): Board {
  return namedGoal(goalNames()[0], width, height);
}

export function isUsual(goal: Board): boolean {
  return sameTiles(goal, usualGoal(goal));
}

/** The goal of the next puzzle of this size. One that came with a link, a picture or a remedy has no say. */
export function preferredGoal({ value: { goal, ownGoals } }: Settings, size: Size): Board {
  return ownGoals.find((own) => sameSize(own, size)) ?? namedGoal(goal, size.width, size.height);
}

/** Keeps a goal that the user entered, for later puzzles of its size. */
export function keepOwnGoal(settings: Settings, goal: Board): void {
  settings.update({ ownGoals: [...goalsOfOtherSizes(settings, goal), goal] });
}

/** Chooses a named goal for this size, and for every size that has no goal of the user's own. */
export function chooseNamedGoal(settings: Settings, goal: GoalName, size: Size): void {
  settings.update({ goal, ownGoals: goalsOfOtherSizes(settings, size) });
}

function goalsOfOtherSizes(settings: Settings, size: Size): Board[] {
  return settings.value.ownGoals.filter((own) => !sameSize(own, size));
}
