// The draft of a puzzle being entered, and the ways to begin one. It is plain JSON, so that a
// history entry can hold it. Edits of its board and goal go through `reduce` in reducer.ts.

import type { Board, GoalName, Metric, Size } from "../core";
import type { Cause } from "../core/cause";
import type { BoardDoubt } from "../core/doubt";
import { sameBoard } from "../game/boards";
import { isVariant, withoutLabels } from "../game/labels";
import type { Puzzle } from "../game/puzzle";
import type { PictureDraft, ReadNumbers, ReadPicture } from "../pictures/draft";
import { pictureFromStored } from "../pictures/stored";
import { numberedLike } from "./identical-pieces";
import { gridsOf, type VariantDraft, variantDraftOf } from "./variant-draft";

/** One board of a text, with what the text says about it. */
export interface TextBoard {
  board: Board;
  /** The goal of a link, or the one that is labelled as this board's. */
  goal?: Board;
  /** The moves of a link, and how many of them have been made. */
  linked?: { moves: string; at: number };
  /** Set if the text asks for the fewest taps. */
  metric?: "multi";
  doubt?: BoardDoubt;
}

/** The result of parsing a text: its boards, and which of them the user has picked. */
export interface ParsedText {
  /** The boards on offer. A long batch is truncated, so there may be fewer than `count`. */
  boards: TextBoard[];
  count: number;
  /** The index of the start. */
  picked: number;
  /** The index of the goal, if one of `boards` is chosen as the goal. */
  pickedGoal?: number;
  /** The text does not make clear which of `boards` is the start and which the goal. */
  rolesInDoubt?: boolean;
  /** The whole text, if moves follow its board. They are parsed again for each goal. */
  withMoves?: string;
}

/** Why a text gave no board. */
export type TextFailure =
  | { kind: "failed"; cause: Cause }
  | { kind: "too-long" }
  /** Only the shape is in doubt: the tiles fit each of these sizes. */
  | { kind: "shapeless"; sizes: Size[]; text: string };

/** A grid being filled in, with the paste box under it. No tile is on the grid twice. */
export interface BoardInput extends Size {
  cells: (number | null)[];
  /** The cell that the next number goes into. */
  cursor?: number;
  /** The digits of a number that may have more to come. */
  typed: string;
  /** A typed number that could not be placed. */
  refused?: number;
  /** The contents of the paste box. */
  text: string;
  /** Set if the latest text gave no board. The cells then stay as they were. */
  failure?: TextFailure;
  /** What was entered before the size changed. Kept until the next edit, so 4x3 can become 3x4. */
  beforeResizing?: BoardInput;
}

/**
 * When the goal that came with a board still applies after edits: always, while at least half of
 * the filled cells match that board, or only while all of them do.
 */
export const GOAL_HOLDS = ["always", "while-similar", "while-unchanged"] as const;

/** The puzzle that the draft began as a correction of. */
export interface Original {
  board: Board;
  goal: Board;
  metric?: Metric;
  goalHolds: (typeof GOAL_HOLDS)[number];
}

/**
 * Where the draft's board came from. Whatever came with the board (a goal, moves, a metric, pieces)
 * is held here, so it is dropped when the source is replaced. Any board can be corrected by taps.
 * The field `read` holds the parsed text, and its name is part of the stored format.
 */
export type BoardSource =
  | { kind: "taps"; original?: Original }
  | { kind: "text"; read: ParsedText }
  | { kind: "picture"; picture: ReadPicture; original?: Original };

/** The goal that the user gave in this draft. */
export type ChosenGoal =
  | { kind: "named"; name: GoalName }
  /** Entered by taps, or pasted, in which case `read` is the parsed text. */
  | { kind: "own"; input: BoardInput; read?: ParsedText };

/**
 * What is in view: the board, the standard goals, a goal entered tile by tile, the picture, or the
 * variant editor.
 */
export const STEPS = ["board", "goals", "own-goal", "picture", "variant"] as const;
export type Step = (typeof STEPS)[number];

/** A puzzle that is being entered. */
export interface Draft {
  source: BoardSource;
  board: BoardInput;
  /**
   * A picture that has not given a usable board: it is being read, shows no board, or its pieces
   * fit badly. The source and the board stay until it does, so a bad picture loses nothing.
   */
  pending?: PictureDraft;
  chosenGoal?: ChosenGoal;
  /** The puzzle entered under "My puzzle is different". Ignored unless `step` is "variant". */
  variant?: VariantDraft;
  /** The parsed text that the variant came from (dropped at the first edit), and its metric. */
  variantSource?: { read?: ParsedText | undefined; metric?: Metric | undefined };
  /** Whose goal was given last, and so applies if both the source and the user have one. */
  lastGoal: "source" | "user";
  step: Step;
}

export function emptyInput({ width, height }: Size): BoardInput {
  return { width, height, cells: Array(width * height).fill(null), cursor: 0, typed: "", text: "" };
}

export function inputOf({ width, height, tiles }: Board): BoardInput {
  return { width, height, cells: [...tiles], typed: "", text: "" };
}

export function emptyDraft(size: Size): Draft {
  return { source: { kind: "taps" }, board: emptyInput(size), lastGoal: "source", step: "board" };
}

/**
 * Returns a draft for correcting a board of the puzzle. The crops from the puzzle's picture are
 * included only if the picture shows exactly this board.
 */
export function correctionDraft(puzzle: Puzzle, board: Board): Draft {
  const { goal, metric, pieces } = puzzle;
  if (isVariant(goal)) {
    // Edit a picture puzzle as an ordinary numbered board. The editor restores the labels of
    // identical pieces when the draft is accepted.
    if (pieces !== undefined)
      return correctionDraft({ ...puzzle, goal: withoutLabels(goal) }, numberedLike(goal, board));
    const variant = variantDraftOf(gridsOf(board, goal));
    return { ...emptyDraft(board), variant, variantSource: { metric }, step: "variant" };
  }
  const picture = numbersOf(puzzle);
  const original = originalOf(puzzle, board);
  const isPictured = picture && sameBoard(board, { ...board, tiles: picture.tiles });
  return {
    source: isPictured ? { kind: "picture", picture, original } : { kind: "taps", original },
    board: inputOf(board),
    lastGoal: "source",
    step: "board",
  };
}

/**
 * Returns a draft of the numbers that were read from the puzzle's picture, or undefined if it has
 * none.
 */
export function pictureCheckDraft(puzzle: Puzzle): Draft | undefined {
  const picture = numbersOf(puzzle);
  return picture && correctionDraft(puzzle, { ...puzzle.start, tiles: picture.tiles });
}

/** Whether cancelling the draft would lose something that the user gave. */
export function hasWork({ source, board, pending, chosenGoal, variant }: Draft): boolean {
  if (variant && variant.earlier.length > 0) return true;
  if (chosenGoal?.kind === "own" || board.text !== "") return true;
  if (pending && pending.kind !== "awaited") return true;
  const { cells } = board.beforeResizing ?? board;
  const original = source.kind === "text" ? undefined : source.original;
  return cells.some((tile, cell) => tile !== null && tile !== original?.board.tiles[cell]);
}

/** Returns the reading of numbers that a puzzle came from, if it came from one. */
export function numbersOf({ reading, start }: Puzzle): ReadNumbers | undefined {
  const picture = pictureFromStored(reading, start);
  return picture.kind === "numbers" ? picture : undefined;
}

function originalOf({ goal, metric, origin, pieces }: Puzzle, board: Board): Original {
  // Pieces form their picture in only one goal. A remedy's goal was chosen to suit one exact board.
  if (pieces !== undefined) return { board, goal, metric, goalHolds: "always" };
  const goalHolds = origin === "remedy" ? "while-unchanged" : "while-similar";
  return { board, goal, metric, goalHolds };
}
