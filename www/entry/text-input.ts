// Queries on a parsed text: its picked board, its goal, and the choice of a start and a goal.

import type { Board } from "../core";
import { sameSize } from "../game/boards";
import type { BoardInput, Draft, ParsedText, TextBoard } from "./draft";
import type { Roles } from "./roles";

/** A parsed text, merged with the fields of its picked board. */
export type PickedText = ParsedText & TextBoard;

/**
 * Returns the text with its picked board, as long as the cells hold that board. So a correction
 * hides the text's moves and notes, and taking the correction back shows them again.
 */
export function pickedOn(
  input: BoardInput,
  parsed: ParsedText | undefined,
): PickedText | undefined {
  const picked = parsed?.boards[parsed.picked];
  if (!parsed || !picked || input.failure || !sameSize(picked.board, input)) return undefined;
  const isAsParsed = picked.board.tiles.every((tile, cell) => tile === input.cells[cell]);
  return isAsParsed ? { ...parsed, ...picked } : undefined;
}

/** Returns the text that the draft's board came from, unless the board has been corrected since. */
export function textOf({ source, board, step, variantSource }: Draft): PickedText | undefined {
  if (step === "variant") {
    const parsed = variantSource?.read;
    const picked = parsed?.boards[parsed.picked];
    return parsed && picked && { ...parsed, ...picked };
  }
  return source.kind === "text" ? pickedOn(board, source.read) : undefined;
}

/** Returns the goal that a text gives to its picked board. */
export function goalIn({ boards, picked, pickedGoal }: ParsedText): Board | undefined {
  return pickedGoal === undefined ? boards[picked]?.goal : boards[pickedGoal]?.board;
}

/**
 * Returns the choice of a start and a goal, if the text leaves one. Besides a doubtful text, two
 * unlabelled boards of one size do, because only the user knows whether one is the goal.
 */
export function rolesIn(parsed: ParsedText): Roles | undefined {
  const [first, second] = parsed.boards;
  const isPair = parsed.count === 2 && first && second && sameSize(first.board, second.board);
  const isUnlabelledPair = isPair && !first.goal && !second.goal;
  if (!parsed.rolesInDoubt && !isUnlabelledPair) return undefined;
  const boards = parsed.boards.map(({ board }) => board);
  return { boards, start: parsed.picked, goal: parsed.pickedGoal };
}
