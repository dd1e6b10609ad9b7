// The schemas of those parts of a stored draft that every version has.

import * as v from "valibot";
import { play } from "../core";
import type { BoardDoubt } from "../core/doubt";
import { sameSize } from "../game/boards";
import { cellsSchema, fillsGrid } from "../pictures/stored";
import { boardSchema, countSchema, ifValid, sizeSchema } from "../platform/schemas";
import type { BoardInput, ParsedText, TextBoard, TextFailure } from "./draft";

/**
 * Checks only the fields whose absence would make a doubt's message throw. An unknown kind gets a
 * general message.
 */
const doubtSchema = v.pipe(
  v.union([
    v.looseObject({ kind: v.literal("OtherSize"), named: sizeSchema, found: sizeSchema }),
    v.looseObject({ kind: v.pipe(v.string(), v.notValue("OtherSize")) }),
  ]),
  v.transform((doubt) => doubt as BoardDoubt),
);

const textBoardSchema = v.pipe(
  v.object({
    board: boardSchema,
    goal: ifValid(boardSchema),
    linked: ifValid(v.object({ moves: v.string(), at: countSchema })),
    metric: ifValid(v.literal("multi")),
    doubt: v.fallback(v.optional(doubtSchema), (stored) =>
      stored ? { kind: "Unspecified" as const } : undefined,
    ),
  }),
  v.check((found) => holdsTogether(found)),
);

/** Whether the goal has the board's size, and the moves are legal on the board. */
function holdsTogether({ board, goal = board, linked }: TextBoard): boolean {
  if (!sameSize(board, goal)) return false;
  try {
    if (linked) play(board, linked.moves);
    return !linked || linked.at <= linked.moves.length;
  } catch {
    return false;
  }
}

export const parsedTextSchema: v.GenericSchema<unknown, ParsedText> = v.pipe(
  v.object({
    boards: v.array(textBoardSchema),
    count: v.fallback(countSchema, 0),
    picked: v.fallback(countSchema, 0),
    pickedGoal: ifValid(countSchema),
    rolesInDoubt: ifValid(v.boolean()),
    withMoves: ifValid(v.string()),
  }),
  v.check(({ boards, picked, pickedGoal }) => {
    const start = boards[picked];
    if (!start || pickedGoal === undefined) return start !== undefined;
    const goal = boards[pickedGoal];
    return goal !== undefined && goal !== start && sameSize(start.board, goal.board);
  }),
  v.transform((parsed) => ({ ...parsed, count: Math.max(parsed.count, parsed.boards.length) })),
);

const failureSchema: v.GenericSchema<unknown, TextFailure> = v.variant("kind", [
  // Drop the `fault`, which cannot be validated here. `ParseFailure` recovers it by parsing the
  // text again.
  v.object({ kind: v.literal("failed"), cause: v.object({ message: v.string() }) }),
  v.object({ kind: v.literal("too-long") }),
  v.object({ kind: v.literal("shapeless"), sizes: v.array(sizeSchema), text: v.string() }),
]);

export const inputSchema: v.GenericSchema<unknown, BoardInput> = v.pipe(
  v.object({
    width: countSchema,
    height: countSchema,
    cells: cellsSchema,
    cursor: ifValid(countSchema),
    typed: v.fallback(v.pipe(v.string(), v.digits()), ""),
    text: v.fallback(v.string(), ""),
    failure: ifValid(failureSchema),
    beforeResizing: ifValid(v.lazy(() => inputSchema)),
  }),
  v.check((input) => fillsGrid(input.cells, input)),
  v.transform((input) =>
    (input.cursor ?? 0) < input.cells.length ? input : { ...input, cursor: undefined },
  ),
);
