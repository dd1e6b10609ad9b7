import type { Board, Size } from "../core";
import { causeOf } from "../core/cause";
import { type Reading, readBoards } from "../core/reader";
import { sameSize } from "../game/boards";
import { type BoardInput, emptyInput, inputOf, type ReadText } from "./draft";

/** Room for the longest link, and for a batch of some size. More would hold the page up. */
export const MOST_BYTES = 2_000_000;

/** What a text said, as long as the cells hold the board that was picked from it. */
export function readOn(input: BoardInput): (ReadText & Reading) | undefined {
  const { reading, cells } = input;
  if (reading?.kind !== "read") return undefined;
  const picked = reading.boards[reading.picked];
  const isAsRead =
    picked &&
    sameSize(picked.board, input) &&
    picked.board.tiles.every((tile, cell) => tile === cells[cell]);
  return isAsRead ? { ...reading, ...picked } : undefined;
}

/** The second of two unlabelled boards of one size. Only the user knows whether it is the goal. */
export function possibleGoal({ boards: [first, second], count }: ReadText): Board | undefined {
  const isPair = count === 2 && first && second && !first.game && !second.game;
  return isPair && sameSize(first.board, second.board) ? second.board : undefined;
}

export function goalInText(input: BoardInput): Board | undefined {
  const read = readOn(input);
  return read?.secondIsGoal ? possibleGoal(read) : read?.game?.goal;
}

/** The text of the box. */
export function withText(input: BoardInput, text: string): BoardInput {
  if (text.trim()) return withSource({ ...input, text, beforeResizing: undefined }, text);
  return { ...(input.fromText ? emptyInput(input) : input), text, reading: undefined };
}

export function withTooLong(input: BoardInput): BoardInput {
  return { ...input, text: "", reading: { kind: "too-long" } };
}

/** Text that cannot be read leaves the cells as they are. A flat list takes the input's shape if it can. */
export function withSource(input: BoardInput, text: string, size?: Size): BoardInput {
  if (text.length > MOST_BYTES) return withTooLong(input);
  try {
    const { boards, count, hasWrittenMoves } = readBoards(text, size?.width, size?.height);
    const withMoves = hasWrittenMoves ? text : undefined;
    return showing(input, { kind: "read", boards, count, picked: 0, withMoves });
  } catch (error) {
    const cause = causeOf(error);
    const { fault } = cause;
    if (
      fault?.kind !== "ReadError" ||
      fault.problem.kind !== "NoShape" ||
      fault.problem.sizes.length === 0
    )
      return { ...input, reading: { kind: "failed", cause } };
    const { sizes } = fault.problem;
    if (!size && sizes.some((each) => sameSize(each, input))) return withSource(input, text, input);
    return { ...input, reading: { kind: "shapeless", sizes, text } };
  }
}

export function withPicked(input: BoardInput, picked: number): BoardInput {
  const { reading } = input;
  return reading?.kind === "read" ? showing(input, { ...reading, picked }) : input;
}

export function withSecondAsGoal(input: BoardInput, secondIsGoal: boolean): BoardInput {
  const { reading } = input;
  return reading?.kind === "read" ? showing(input, { ...reading, picked: 0, secondIsGoal }) : input;
}

function showing(input: BoardInput, reading: ReadText): BoardInput {
  const board = reading.boards[reading.picked]?.board;
  if (!board) return input;
  // New cells mark it as another puzzle, which the goal then follows.
  return { ...inputOf(board), cells: [...board.tiles], text: input.text, fromText: true, reading };
}
