// Parses a text with the core, and converts the result to the form that a draft stores.

import type { Size } from "../core";
import { causeOf } from "../core/cause";
import type { BoardDoubt } from "../core/doubt";
import { movesAfter, type Request, readPuzzles, type TextPuzzles } from "../core/reader";
import type { Reading, ReadText } from "./draft";
import { proposeRoles } from "./roles";

/** Reads the puzzles in a text. A size shapes a flat list. Throws if the text has a mistake. */
export function readText(text: string, size?: Size): ReadText {
  const result = readPuzzles(text, size?.width, size?.height);
  const [first] = result.puzzles;
  if (!first) throw new Error("the core returned no puzzle");
  const hasWrittenMoves =
    result.count === 1 && !first.moves && movesAfter(text, first.start, first.goal) !== undefined;
  const read = asChoiceOfRoles(result, first) ?? asBatch(result);
  return { ...read, withMoves: hasWrittenMoves ? text : undefined };
}

/** Whether the core takes a text for the contents of a binary file. Only its start matters. */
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
function asChoiceOfRoles(result: TextPuzzles, guess: Request): ReadText | undefined {
  const doubt = doubtIn(result);
  const found = result.question?.fault.found ?? [];
  const isDoubtfulRecordOfBatch = result.count > 1 && doubt?.kind !== "Roles";
  if (found.length < 2 || isDoubtfulRecordOfBatch) return undefined;

  const roles = proposeRoles(found, guess.start, guess.goalIsGiven ? guess.goal : undefined);
  const metric = givenMetric(guess);
  return {
    kind: "read",
    boards: roles.boards.map((board) => ({ board, metric, doubt })),
    count: roles.boards.length,
    picked: roles.start,
    pickedGoal: roles.goal,
    rolesInDoubt: true,
  };
}

/** Lists the puzzles as the core paired them, and marks each guessed one with its doubt. */
function asBatch(result: TextPuzzles): ReadText {
  // The core gives the facts of the first doubt only. A later doubt has a different warning.
  const firstWarning = result.puzzles.find((puzzle) => puzzle.warning)?.warning;
  const boards: Reading[] = [];
  for (const puzzle of result.puzzles) {
    const reading = readingOf(puzzle);
    if (puzzle.warning) {
      const doubt = puzzle.warning === firstWarning ? doubtIn(result) : undefined;
      reading.doubt = doubt ?? { kind: "Unspecified" };
    }
    boards.push(reading);
  }
  return { kind: "read", boards, count: result.count, picked: 0 };
}

function readingOf(puzzle: Request): Reading {
  const { start, goal, goalIsGiven, metric, moves, at } = puzzle;
  const game = goalIsGiven ? { start, goal, metric, moves, at } : undefined;
  return { board: start, game, metric: givenMetric(puzzle) };
}

/** Returns the metric if the text must have given it. "single" may be only the core's default. */
function givenMetric({ metric }: Request): Reading["metric"] {
  return metric === "multi" ? metric : undefined;
}
