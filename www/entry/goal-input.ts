// Works out a draft's goal. It is the one that came with the board, or the user's, whichever was
// given last. With neither, it is the goal that the settings hold for the board's size.

import { type Board, goalWithBlankAt, namedGoal, nameOfGoal } from "../core";
import { sameBoard, sameSize } from "../game/boards";
import { preferredGoal } from "../game/goals";
import { boardsOf } from "../pictures/arrangement";
import type { Settings } from "../platform/settings";
import { boardOn, resized } from "./board-input";
import { type BoardInput, type Draft, inputOf, type Original } from "./draft";
import { goalIn } from "./text-input";

/** Returns the board and the goal that the source brought, if it brought a goal. */
export function broughtBy({ source, pending }: Draft): Original | undefined {
  if (source.kind === "text") {
    const board = source.read.boards[source.read.picked]?.board;
    const goal = goalIn(source.read);
    return board && goal && { board, goal, goalHolds: "while-similar" };
  }
  if (source.kind === "picture" && source.picture.kind === "pieces") {
    const { arrangement, source: images } = source.picture;
    const { start, goal } = boardsOf(arrangement, images.grid.placement);
    // Beside a newer picture, the user may be typing that picture's board over this one.
    return { board: start, goal, goalHolds: pending ? "while-similar" : "always" };
  }
  return source.original;
}

/** Whether the grid still holds the original board, perhaps with corrections. See `GOAL_HOLDS`. */
function isSamePuzzle({ board, goalHolds }: Original, input: BoardInput): boolean {
  if (!sameSize(board, input)) return false;
  const filled = input.cells.filter((tile) => tile !== null).length;
  const unchanged = input.cells.filter((tile, cell) => tile === board.tiles[cell]).length;
  if (goalHolds === "while-unchanged") return unchanged === filled;
  return goalHolds === "always" || 2 * unchanged >= filled;
}

/**
 * Returns the goal that came with the board, unless the user has since entered a different board.
 */
export function sourceGoal(draft: Draft): Board | undefined {
  const brought = broughtBy(draft);
  return brought && isSamePuzzle(brought, draft.board) ? brought.goal : undefined;
}

/** Returns the user's goal for a board of this size. A goal of 3x2 also serves 2x3. */
function chosenGoalInput({ chosenGoal, board }: Draft): BoardInput | undefined {
  if (chosenGoal?.kind === "named")
    return inputOf(namedGoal(chosenGoal.name, board.width, board.height));
  const own = chosenGoal?.input;
  return own?.cells.length === board.cells.length ? resized(own, board) : undefined;
}

/** Returns the goal of a board that comes without one. */
export function defaultGoalInput(draft: Draft, settings: Settings): BoardInput {
  return chosenGoalInput(draft) ?? inputOf(preferredGoal(settings, draft.board));
}

/** Returns the draft's goal, which may be unfinished. */
export function goalInput(draft: Draft, settings: Settings): BoardInput {
  const { chosenGoal, lastGoal, step } = draft;
  const brought = sourceGoal(draft);
  if (brought && lastGoal === "source") return inputOf(brought);
  // A pasted goal of another size stays in view, for the user to change one size or the other.
  if (step === "own-goal" && chosenGoal?.kind === "own") return chosenGoal.input;
  return chosenGoalInput(draft) ?? inputOf(brought ?? preferredGoal(settings, draft.board));
}

/** Whether the user's goal is only a copy of the source's, made by opening the goal editor. */
export function isCopyOfSourceGoal(draft: Draft): boolean {
  const brought = sourceGoal(draft);
  const own = draft.chosenGoal?.kind === "own" ? boardOn(draft.chosenGoal.input) : undefined;
  if (draft.lastGoal !== "user" || !brought || !own) return false;
  return sameBoard(own, brought);
}

/** Whether the draft's goal is the user's choice, to be kept for later puzzles of its size. */
export function isGoalOfUser(draft: Draft): boolean {
  if (!chosenGoalInput(draft) || isCopyOfSourceGoal(draft)) return false;
  return draft.lastGoal === "user" || !sourceGoal(draft);
}

/**
 * Whether the goal is unfinished or was entered tile by tile. Such a goal opens in the editor, and
 * not among the standard goals, where one tap would replace it.
 */
export function isByHand(draft: Draft, settings: Settings): boolean {
  const goal = boardOn(goalInput(draft, settings));
  if (!goal) return true;
  if (sameBoard(goal, goalWithBlankAt(goal.width, goal.height, goal.tiles.indexOf(0))))
    return false;
  return (
    nameOfGoal(goal) === undefined || (draft.chosenGoal?.kind === "own" && isGoalOfUser(draft))
  );
}
