import type { Board, Metric, Size } from "../core";
import { causeOf } from "../core/cause";
import { sameSize } from "../game/boards";
import { type BoardInput, emptyInput, inputOf, type Reading, type ReadText } from "./draft";
import { readText } from "./read-text";
import type { Roles } from "./roles";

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

/**
 * Returns the choice of a start and a goal, if the text leaves one. Besides a doubtful text, two
 * unlabelled boards of one size do, because only the user knows whether one is the goal.
 */
export function rolesIn(read: ReadText): Roles | undefined {
  const [first, second] = read.boards;
  const isPair = read.count === 2 && first && second && sameSize(first.board, second.board);
  const isUnlabelledPair = isPair && !first.game && !second.game;
  if (!read.rolesInDoubt && !isUnlabelledPair) return undefined;
  const boards = read.boards.map(({ board }) => board);
  return { boards, start: read.picked, goal: read.pickedGoal };
}

export function goalInText(input: BoardInput): Board | undefined {
  const read = readOn(input);
  if (read?.pickedGoal !== undefined) return read.boards[read.pickedGoal]?.board;
  return read?.game?.goal;
}

/** Returns the metric that the text gives. It still applies after a cell has been corrected. */
export function metricInText({ reading }: BoardInput): Metric | undefined {
  return reading?.kind === "read" ? reading.boards[reading.picked]?.metric : undefined;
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
    return showing(input, readText(text, size));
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

export function withRoles(input: BoardInput, { start, goal }: Roles): BoardInput {
  const { reading } = input;
  if (reading?.kind !== "read") return input;
  return showing(input, { ...reading, picked: start, pickedGoal: goal });
}

function showing(input: BoardInput, reading: ReadText): BoardInput {
  const board = reading.boards[reading.picked]?.board;
  if (!board) return input;
  // New cells mark it as another puzzle, which the goal then follows.
  return { ...inputOf(board), cells: [...board.tiles], text: input.text, fromText: true, reading };
}
