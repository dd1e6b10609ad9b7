import type { Board, Size } from "../core";
import type { Cause } from "../core/cause";
import type { BoardDoubt } from "../core/doubt";
import type { Game } from "../game/timeline";
import type { PictureDraft } from "../pictures/draft";

/** One board of a text, with what the text says about it. */
export interface Reading {
  board: Board;
  /** The game of a link, or the board with its labelled goal. */
  game?: Game;
  /** Set if the text asks for the fewest taps. */
  metric?: "multi";
  doubt?: BoardDoubt;
}

/** The boards in a text, and what the user has said of them. */
export interface ReadText {
  kind: "read";
  /** The first of the `count` boards. */
  boards: Reading[];
  count: number;
  /** The index of the start. */
  picked: number;
  /** The index of the goal, if one of `boards` is chosen as the goal. */
  pickedGoal?: number;
  /** The text does not make clear which of `boards` is the start and which the goal. */
  rolesInDoubt?: boolean;
  /** The whole text, if moves follow its board. They are read anew for each goal. */
  withMoves?: string;
}

/** How the last text that was pasted or dropped came out. */
export type ParseResult =
  | ReadText
  | { kind: "failed"; cause: Cause }
  | { kind: "too-long" }
  /** Only the shape is in doubt: the tiles fit each of these sizes. */
  | { kind: "shapeless"; sizes: Size[]; text: string };

/** A board being filled in. No tile is on it twice. */
export interface BoardInput extends Size {
  cells: (number | null)[];
  /** The cell that the next number goes into. */
  cursor?: number;
  /** The digits of a number that may have more to come. */
  typed: string;
  text: string;
  reading?: ParseResult;
  /** The cells hold what a text said, untouched since. */
  fromText?: boolean;
  /** A typed number that could not be placed. */
  refused?: number;
  /** What was entered before the size changed, until the next edit: 4x3 becomes 3x4 by way of another size. */
  beforeResizing?: BoardInput;
}

export function emptyInput({ width, height }: Size): BoardInput {
  return { width, height, cells: Array(width * height).fill(null), cursor: 0, typed: "", text: "" };
}

export function inputOf({ width, height, tiles }: Board): BoardInput {
  return { width, height, cells: tiles, cursor: undefined, typed: "", text: "" };
}

/** At "blank", one tap says where the goal's blank belongs. */
export const STEPS = ["board", "blank", "goal", "picture"] as const;

/** The settings gave the goal, a link or a picture brought it, or the user picked it by name or entered it. */
export const GOAL_ORIGINS = ["preferred", "puzzle", "picked", "entered"] as const;

/** A puzzle being entered, as plain JSON. */
export interface Draft {
  board: BoardInput;
  goal: BoardInput;
  goalOrigin: (typeof GOAL_ORIGINS)[number];
  /** The user's goals that another size, a link or a picture has displaced. */
  goalsSetAside: BoardInput[];
  step: (typeof STEPS)[number];
  /** The draft began as the board in hand, whose goal and pieces it keeps. */
  correcting: boolean;
  /** The user picked the size, so a picture must not change it. */
  sizeChosen?: boolean;
  picture?: PictureDraft;
  /** The reading that `picture` displaced, until that is read in its turn. */
  pictureSetAside?: PictureDraft;
}
