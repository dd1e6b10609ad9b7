// Parses a text with the core, and converts the result to the form that a draft stores.

import type { Size } from "../core";
import { causeOf } from "../core/cause";
import type { BoardDoubt } from "../core/doubt";
import { movesAfter, type Request, readPuzzles, type TextPuzzles } from "../core/parser";
import { sameSize } from "../game/boards";
import type { ParsedText, TextBoard, TextFailure } from "./draft";
import { proposeRoles } from "./roles";

/** The limit on a text's size. It fits the longest link, and a larger text would block the page. */
export const MOST_BYTES = 2_000_000;

/**
 * Parses a text. A flat list that fits several shapes takes the preferred one, if that is among
 * them.
 */
export function parseText(text: string, preferred: Size): ParsedText | TextFailure {
  if (text.length > MOST_BYTES) return { kind: "too-long" };
  const result = attempt(text);
  const fits =
    "kind" in result &&
    result.kind === "shapeless" &&
    result.sizes.some((size) => sameSize(size, preferred));
  return fits ? attempt(text, preferred) : result;
}

/** Parses a text, and returns any error as a `TextFailure`. */
function attempt(text: string, size?: Size): ParsedText | TextFailure {
  try {
    return parseOrThrow(text, size);
  } catch (error) {
    const cause = causeOf(error);
    const problem = cause.fault?.kind === "ReadError" ? cause.fault.problem : undefined;
    if (problem?.kind === "NoShape" && problem.sizes.length > 0)
      return { kind: "shapeless", sizes: problem.sizes, text };
    return { kind: "failed", cause };
  }
}

/**
 * Parses the puzzles in a text. `size` gives a flat list its shape. Throws if the text is invalid.
 */
function parseOrThrow(text: string, size?: Size): ParsedText {
  const result = readPuzzles(text, size?.width, size?.height);
  const [first] = result.puzzles;
  if (!first) throw new Error("the core returned no puzzle");
  const hasWrittenMoves =
    result.count === 1 && !first.moves && movesAfter(text, first.start, first.goal) !== undefined;
  const parsed = asChoiceOfRoles(result, first) ?? asBatch(result);
  return { ...parsed, withMoves: hasWrittenMoves ? text : undefined };
}

/** Whether the parser rejects a text as binary data. The start of a file is enough to tell. */
export function isBinary(text: string): boolean {
  try {
    readPuzzles(text);
    return false;
  } catch (error) {
    const { fault } = causeOf(error);
    return fault?.kind === "ReadError" && fault.problem.kind === "NotText";
  }
}

function doubtIn({ question }: TextPuzzles): BoardDoubt | undefined {
  const problem = question?.fault.problem;
  return problem?.kind === "InDoubt" ? problem.doubt : undefined;
}

/** Offers every board that was found as a start or a goal, if the doubt involves several boards. */
function asChoiceOfRoles(result: TextPuzzles, guess: Request): ParsedText | undefined {
  const doubt = doubtIn(result);
  const found = result.question?.fault.found ?? [];
  const isDoubtfulRecordOfBatch = result.count > 1 && doubt?.kind !== "Roles";
  if (found.length < 2 || isDoubtfulRecordOfBatch) return undefined;

  const roles = proposeRoles(found, guess.start, guess.goalIsGiven ? guess.goal : undefined);
  const metric = givenMetric(guess);
  return {
    boards: roles.boards.map((board) => ({ board, metric, doubt })),
    count: roles.boards.length,
    picked: roles.start,
    pickedGoal: roles.goal,
    rolesInDoubt: true,
  };
}

/** Lists the puzzles as the core paired them, and marks each guessed one with its doubt. */
function asBatch(result: TextPuzzles): ParsedText {
  // The core gives the facts of the first doubt only. A later doubt has a different warning.
  const firstWarning = result.puzzles.find((puzzle) => puzzle.warning)?.warning;
  const boards: TextBoard[] = [];
  for (const puzzle of result.puzzles) {
    const board = boardOf(puzzle);
    if (puzzle.warning) {
      const doubt = puzzle.warning === firstWarning ? doubtIn(result) : undefined;
      board.doubt = doubt ?? { kind: "Unspecified" };
    }
    boards.push(board);
  }
  return { boards, count: result.count, picked: 0 };
}

function boardOf(puzzle: Request): TextBoard {
  const { start, goal, goalIsGiven, moves, at } = puzzle;
  return {
    board: start,
    goal: goalIsGiven ? goal : undefined,
    linked: moves ? { moves, at } : undefined,
    metric: givenMetric(puzzle),
  };
}

/** Returns the metric if the text must have given it. "single" may be only the core's default. */
function givenMetric({ metric }: Request): TextBoard["metric"] {
  return metric === "multi" ? metric : undefined;
}
