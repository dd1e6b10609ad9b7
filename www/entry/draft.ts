import { type Board, type Game, type GoalName, goalNames, type Size } from "../core";
import type { Cause } from "../core/cause";
import type { PictureDraft } from "../pictures/draft";
import { isSize } from "../platform/settings";

/** How the last text that was pasted or dropped came out. */
export type ParseResult =
  | { kind: "read"; others: number; game?: Game }
  | { kind: "failed"; cause: Cause }
  | { kind: "too-long" }
  /** Only the shape is in doubt: the tiles fit each of these sizes. */
  | { kind: "shapeless"; sizes: Size[]; bytes: Uint8Array };

/** A board being filled in. No tile is on it twice. */
export interface BoardInput extends Size {
  cells: (number | null)[];
  /** The cell that the next number goes into. */
  cursor: number | undefined;
  /** The digits of a number that may have more to come. */
  typed: string;
  text: string;
  reading?: ParseResult;
  /** The cells hold what a text said, untouched since. */
  fromText?: boolean;
  /** A typed number that could not be placed. */
  refused?: number;
}

export function emptyInput({ width, height }: Size): BoardInput {
  return { width, height, cells: Array(width * height).fill(null), cursor: 0, typed: "", text: "" };
}

export function inputOf({ width, height, tiles }: Board): BoardInput {
  return { width, height, cells: tiles, cursor: undefined, typed: "", text: "" };
}

/** A puzzle being entered, as plain data that a history entry can keep. */
export interface Draft {
  board: BoardInput;
  goal: BoardInput;
  /** The goal to fall back on when the size changes. */
  goalName: GoalName;
  /** At "blank", one tap says where the goal's blank belongs. */
  step: "board" | "blank" | "goal" | "picture";
  /** The user was following a solution, and wants one from the corrected board. */
  correcting: boolean;
  /** The user picked the size, so a picture must not change it. */
  sizeChosen?: boolean;
  picture?: PictureDraft;
}

const STEPS: Draft["step"][] = ["board", "blank", "goal", "picture"];

function isInput(input: BoardInput): boolean {
  const count = isSize(input) && input.width * input.height;
  return (
    Array.isArray(input?.cells) && input.cells.length === count && typeof input.text === "string"
  );
}

export function isDraft(value: unknown): value is Draft {
  const { board, goal, goalName, step } = Object(value);
  return isInput(board) && isInput(goal) && goalNames().includes(goalName) && STEPS.includes(step);
}
