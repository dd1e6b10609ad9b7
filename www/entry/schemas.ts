// The schemas of those parts of a stored draft that every version has.

import * as v from "valibot";
import { play } from "../core";
import type { BoardDoubt } from "../core/doubt";
import { sameSize } from "../game/boards";
import { BoardSchema, Cells, fillsGrid, Index, ifSound, SizeSchema } from "../pictures/stored";
import type { BoardInput, ReadText, TextBoard, TextFailure } from "./draft";

/** Checks only what could make the wording throw. An unknown kind gets a general question. */
const DoubtSchema = v.pipe(
  v.union([
    v.looseObject({ kind: v.literal("OtherSize"), named: SizeSchema, found: SizeSchema }),
    v.looseObject({ kind: v.pipe(v.string(), v.notValue("OtherSize")) }),
  ]),
  v.transform((doubt) => doubt as BoardDoubt),
);

const TextBoardSchema = v.pipe(
  v.object({
    board: BoardSchema,
    goal: ifSound(BoardSchema),
    linked: ifSound(v.object({ moves: v.string(), at: Index })),
    metric: ifSound(v.literal("multi")),
    doubt: v.fallback(v.optional(DoubtSchema), (stored) =>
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

export const ReadTextSchema: v.GenericSchema<unknown, ReadText> = v.pipe(
  v.object({
    boards: v.array(TextBoardSchema),
    count: v.fallback(Index, 0),
    picked: v.fallback(Index, 0),
    pickedGoal: ifSound(Index),
    rolesInDoubt: ifSound(v.boolean()),
    withMoves: ifSound(v.string()),
  }),
  v.check(({ boards, picked, pickedGoal }) => {
    const start = boards[picked];
    if (!start || pickedGoal === undefined) return start !== undefined;
    const goal = boards[pickedGoal];
    return goal !== undefined && goal !== start && sameSize(start.board, goal.board);
  }),
  v.transform((read) => ({ ...read, count: Math.max(read.count, read.boards.length) })),
);

const FailureSchema: v.GenericSchema<unknown, TextFailure> = v.variant("kind", [
  // A fault's facts cannot be checked here, and are dropped. The view finds them again from the text.
  v.object({ kind: v.literal("failed"), cause: v.object({ message: v.string() }) }),
  v.object({ kind: v.literal("too-long") }),
  v.object({ kind: v.literal("shapeless"), sizes: v.array(SizeSchema), text: v.string() }),
]);

export const InputSchema: v.GenericSchema<unknown, BoardInput> = v.pipe(
  v.object({
    width: Index,
    height: Index,
    cells: Cells,
    cursor: ifSound(Index),
    typed: v.fallback(v.pipe(v.string(), v.digits()), ""),
    text: v.fallback(v.string(), ""),
    failure: ifSound(FailureSchema),
    beforeResizing: ifSound(v.lazy(() => InputSchema)),
  }),
  v.check((input) => fillsGrid(input.cells, input)),
  v.transform((input) =>
    (input.cursor ?? 0) < input.cells.length ? input : { ...input, cursor: undefined },
  ),
);
