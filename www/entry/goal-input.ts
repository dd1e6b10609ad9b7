import { type Board, goalWithBlankAt, namedGoal, nameOfGoal, type Size } from "../core";
import { sameSize, sameTiles } from "../game/boards";
import { chooseNamedGoal, keepOwnGoal, preferredGoal } from "../game/goals";
import type { Settings } from "../platform/settings";
import { boardOn, resized } from "./board-input";
import { type BoardInput, type Draft, inputOf } from "./draft";

function hasGoal(draft: Draft, goal: Board): boolean {
  const held = boardOn(draft.goal);
  return held !== undefined && sameSize(held, goal) && sameTiles(held, goal);
}

/** The goals that the user gave in this draft, the latest first, and one of each size. */
function goalsOfUser({ goal, goalOrigin, goalsSetAside }: Draft): BoardInput[] {
  return goalOrigin === "entered" || goalOrigin === "picked"
    ? [goal, ...goalsSetAside.filter((other) => !sameSize(other, goal))]
    : goalsSetAside;
}

/** Takes the goal of a link or a picture. The user's own waits until that puzzle is replaced. */
export function withGoalOfPuzzle(draft: Draft, goal: Board): Draft {
  if (hasGoal(draft, goal)) return draft;
  return { ...draft, goal: inputOf(goal), goalOrigin: "puzzle", goalsSetAside: goalsOfUser(draft) };
}

/** The goal for another puzzle of this size: what the user gave, if it fits, and else the preferred one. */
export function withGoalFor(draft: Draft, size: Size, settings: Settings): Draft {
  const { width, height } = size;
  const goalsSetAside = goalsOfUser(draft);
  const held = boardOn(draft.goal);
  const name = draft.goalOrigin === "picked" && held && nameOfGoal(held);
  const ofSize = goalsSetAside.find((goal) => sameSize(goal, size));
  if (name && !ofSize) return { ...draft, goal: inputOf(namedGoal(name, width, height)) };
  const given = ofSize ?? goalsSetAside.find((goal) => goal.cells.length === width * height);
  return given
    ? { ...draft, goalsSetAside, goal: resized(given, size), goalOrigin: "entered" }
    : {
        ...draft,
        goalsSetAside,
        goal: inputOf(preferredGoal(settings, size)),
        goalOrigin: "preferred",
      };
}

/** Whether the tiles run in order round the blank, as one tap on its place makes them. */
function isInOrder(goal: Board): boolean {
  return sameTiles(goal, goalWithBlankAt(goal.width, goal.height, goal.tiles.indexOf(0)));
}

/** Whether the goal took more than one tap to give, so that one tap must not replace it. */
export function isByHand(draft: Draft): boolean {
  const goal = boardOn(draft.goal);
  if (!goal) return true;
  return !isInOrder(goal) && (draft.goalOrigin === "entered" || nameOfGoal(goal) === undefined);
}

/** Keeps an accepted goal for later puzzles, if the user gave it. */
export function rememberGoal(draft: Draft, goal: Board, settings: Settings): void {
  if (!hasGoal(draft, goal) || sameTiles(goal, preferredGoal(settings, goal))) return;
  const name = nameOfGoal(goal);
  if (draft.goalOrigin === "picked" && name) chooseNamedGoal(settings, name, goal);
  else if (draft.goalOrigin === "entered") keepOwnGoal(settings, goal);
}
