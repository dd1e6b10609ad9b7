// Validates a draft that was stored in a history entry, after migrating it if necessary.

import * as v from "valibot";
import { type GoalName, goalNames, type Size } from "../core";
import { sameSize } from "../game/boards";
import { pictureFromStored } from "../pictures/stored";
import { boardSchema, countSchema, ifValid, listOf, sizeSchema } from "../platform/schemas";
import { type BoardSource, type Draft, GOAL_HOLDS, STEPS } from "./draft";
import { migrateDraft } from "./migrate";
import { inputSchema, parsedTextSchema } from "./schemas";
import { KEY_SETS, TOOLS } from "./variant-draft";

const originalSchema = v.pipe(
  v.object({
    board: boardSchema,
    goal: boardSchema,
    metric: ifValid(v.picklist(["single", "multi"])),
    goalHolds: v.picklist(GOAL_HOLDS),
  }),
  v.check(({ board, goal }) => sameSize(board, goal)),
);

const sourceSchema = v.variant("kind", [
  v.object({ kind: v.literal("taps"), original: ifValid(originalSchema) }),
  v.object({ kind: v.literal("text"), read: parsedTextSchema }),
  v.object({ kind: v.literal("picture"), picture: v.unknown(), original: ifValid(originalSchema) }),
]);

const goalNameSchema = v.custom<GoalName>((value) => goalNames().some((name) => name === value));

const chosenGoalSchema = v.variant("kind", [
  v.object({ kind: v.literal("named"), name: goalNameSchema }),
  v.object({ kind: v.literal("own"), input: inputSchema, read: ifValid(parsedTextSchema) }),
]);

const gridsSchema = v.pipe(
  v.object({
    ...sizeSchema.entries,
    start: v.array(v.string()),
    goal: v.optional(v.array(v.string())),
  }),
  v.check(({ width, height, start, goal = start }) =>
    [start, goal].every((labels) => labels.length === width * height),
  ),
);

const variantSchema = v.pipe(
  v.object({
    grids: gridsSchema,
    earlier: listOf(gridsSchema),
    part: v.picklist(["start", "goal"]),
    tool: ifValid(v.picklist(TOOLS)),
    keys: v.picklist(KEY_SETS),
    cursor: ifValid(countSchema),
    typed: v.fallback(v.pipe(v.string(), v.digits()), ""),
  }),
  v.check(({ grids, cursor = 0 }) => cursor < grids.start.length),
);

const draftSchema = v.object({
  source: v.fallback(sourceSchema, { kind: "taps", original: undefined }),
  board: inputSchema,
  pending: v.optional(v.unknown()),
  chosenGoal: ifValid(chosenGoalSchema),
  variant: ifValid(variantSchema),
  variantSource: ifValid(
    v.object({ read: ifValid(parsedTextSchema), metric: ifValid(v.picklist(["single", "multi"])) }),
  ),
  lastGoal: v.fallback(v.picklist(["source", "user"]), "source"),
  step: v.fallback(v.picklist(STEPS), "board"),
});

/** Extracts the board size from a stored picture's own grid. */
const placedSchema = v.object({
  source: v.object({
    grid: v.object({ placement: v.object({ width: v.number(), height: v.number() }) }),
  }),
});

/** Parses a stored draft, dropping any invalid parts. Returns undefined if its board is invalid. */
export function draftFromStored(value: unknown, version: 1 | 2 | 3): Draft | undefined {
  const parsed = v.safeParse(draftSchema, version === 3 ? value : migrateDraft(value, version));
  if (!parsed.success) return undefined;
  const { source, pending: storedPending, ...rest } = parsed.output;
  if (rest.step === "variant" && !rest.variant) rest.step = "board";
  const pending = storedPending ? pictureFromStored(storedPending, rest.board) : undefined;
  if (source.kind !== "picture") return { ...rest, source, pending };

  // Use the source picture's own size, because a pending picture may have resized the board.
  const size: Size =
    pending && v.is(placedSchema, source.picture)
      ? source.picture.source.grid.placement
      : rest.board;
  const picture = pictureFromStored(source.picture, size);
  if (picture.kind === "numbers" || picture.kind === "pieces")
    return { ...rest, source: { ...source, picture }, pending };
  const taps: BoardSource = { kind: "taps", original: source.original };
  return { ...rest, source: taps, pending: pending ?? picture };
}
