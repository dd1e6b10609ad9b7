// What a text that has been read says about the draft's board.

import type { Board } from "../core";
import { sameSize } from "../game/boards";
import type { BoardInput, Draft, ReadText, TextBoard } from "./draft";
import type { Roles } from "./roles";

export type PickedText = ReadText & TextBoard;

/**
 * Returns the text with its picked board, as long as the cells hold that board. So a correction
 * hides the text's moves and notes, and taking the correction back shows them again.
 */
export function pickedOn(input: BoardInput, read: ReadText | undefined): PickedText | undefined {
  const picked = read?.boards[read.picked];
  if (!read || !picked || input.failure || !sameSize(picked.board, input)) return undefined;
  const isAsRead = picked.board.tiles.every((tile, cell) => tile === input.cells[cell]);
  return isAsRead ? { ...read, ...picked } : undefined;
}

/** Returns the text that the draft's board came from, unless the board has been corrected since. */
export function textOf({ source, board, step, variantSource }: Draft): PickedText | undefined {
  if (step === "variant") {
    const read = variantSource?.read;
    const picked = read?.boards[read.picked];
    return read && picked && { ...read, ...picked };
  }
  return source.kind === "text" ? pickedOn(board, source.read) : undefined;
}

/** Returns the goal that a text gives to its picked board. */
export function goalIn({ boards, picked, pickedGoal }: ReadText): Board | undefined {
  return pickedGoal === undefined ? boards[picked]?.goal : boards[pickedGoal]?.board;
}

/**
 * Returns the choice of a start and a goal, if the text leaves one. Besides a doubtful text, two
 * unlabelled boards of one size do, because only the user knows whether one is the goal.
 */
export function rolesIn(read: ReadText): Roles | undefined {
  const [first, second] = read.boards;
  const isPair = read.count === 2 && first && second && sameSize(first.board, second.board);
  const isUnlabelledPair = isPair && !first.goal && !second.goal;
  if (!read.rolesInDoubt && !isUnlabelledPair) return undefined;
  const boards = read.boards.map(({ board }) => board);
  return { boards, start: read.picked, goal: read.pickedGoal };
}
