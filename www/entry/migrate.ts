// Migrates a stored draft of version 1 or 2 to version 3, for stored.ts to validate. The older
// versions keep the goal as a second grid, and record the board's source in flags.

import * as v from "valibot";
import { type Board, nameOfGoal } from "../core";
import { sameSize } from "../game/boards";
import { boardsOf } from "../pictures/arrangement";
import { fitsBadly } from "../pictures/doubts";
import type { PictureDraft } from "../pictures/draft";
import { pictureFromStored } from "../pictures/stored";
import { ifValid } from "../platform/schemas";
import { boardOn } from "./board-input";
import { type BoardInput, type ChosenGoal, inputOf, type Original } from "./draft";
import { inputSchema, parsedTextSchema } from "./schemas";

/** Any object, or an empty one in place of anything else. */
const fieldsSchema = v.fallback(v.record(v.string(), v.unknown()), {});
const flagSchema = v.fallback(v.boolean(), false);

const oldDraftSchema = v.object({
  board: fieldsSchema,
  goal: fieldsSchema,
  goalOrigin: ifValid(v.picklist(["preferred", "puzzle", "picked", "entered"])),
  goalsSetAside: v.fallback(v.array(fieldsSchema), []),
  step: v.picklist(["board", "blank", "goal", "picture"]),
  correcting: flagSchema,
  sizeChosen: flagSchema,
  picture: ifValid(v.record(v.string(), v.unknown())),
  pictureSetAside: v.optional(v.unknown()),
});
type OldDraft = v.InferOutput<typeof oldDraftSchema>;

const STEP_NAMES = { board: "board", blank: "goals", goal: "own-goal", picture: "picture" };

function fieldsOf(value: unknown): Record<string, unknown> {
  return v.parse(fieldsSchema, value);
}

export function migrateDraft(value: unknown, version: 1 | 2): object | undefined {
  const parsed = v.safeParse(oldDraftSchema, value);
  if (!parsed.success) return undefined;
  const old = parsed.output;
  const board = gridFrom(old.board);
  const goal = gridFrom(old.goal);
  if (!board || !goal) return undefined;

  // Version 1 did not say where a goal came from. Only a link or the current game could bring one.
  const wholeGoal = boardOn(goal.input);
  const name = wholeGoal && nameOfGoal(wholeGoal);
  const wasBrought = old.correcting || board.read?.boards[0]?.goal !== undefined;
  const origin = old.goalOrigin ?? (wasBrought ? "puzzle" : name ? "preferred" : "entered");

  let chosenGoal: ChosenGoal | undefined = gridFrom(old.goalsSetAside[0] ?? {});
  if (origin === "entered") chosenGoal = goal;
  else if (name && origin !== "puzzle") chosenGoal = { kind: "named", name };
  const lastGoal = origin === "entered" || origin === "picked" ? "user" : "source";
  const common = { board: board.input, chosenGoal, lastGoal, step: STEP_NAMES[old.step] };

  const original = origin === "puzzle" ? originalFrom(board.input, wholeGoal) : undefined;
  const picture = pictureFrom(old, version, board.input);
  if (picture?.kind === "numbers")
    return { ...common, source: { kind: "picture", picture, original } };
  if (picture?.kind === "pieces" && !fitsBadly(picture)) {
    const source = { kind: "picture", picture };
    if (old.picture?.copied === true && old.step !== "picture") return { ...common, source };
    const { start } = boardsOf(picture.arrangement, board.input);
    if (old.step === "picture")
      return { ...common, source, board: inputOf(start), lastGoal: "source" };
  }
  if (picture && old.pictureSetAside)
    return {
      ...common,
      source: { kind: "picture", picture: old.pictureSetAside },
      pending: picture,
    };
  const source = board.read ? { kind: "text", read: board.read } : { kind: "taps", original };
  return { ...common, source, pending: picture };
}

/**
 * Rebuilds the `Original`, whose board old versions did not store, from the cells and the unused
 * tiles.
 */
function originalFrom(
  { width, height, cells }: BoardInput,
  goal: Board | undefined,
): Original | undefined {
  if (!goal || !sameSize(goal, { width, height })) return undefined;
  const unused = goal.tiles.filter((tile) => !cells.includes(tile));
  const tiles = cells.map((tile) => tile ?? unused.pop() ?? 0);
  return { board: { width, height, tiles }, goal, goalHolds: "while-similar" };
}

/** Migrates one grid. Its stored field `reading` holds either a parsed text or a parse failure. */
function gridFrom(old: Record<string, unknown>): Extract<ChosenGoal, { kind: "own" }> | undefined {
  const parsed = fieldsOf(old.reading);
  // Version 1 kept a shapeless text as bytes.
  const bytes = Uint8Array.from(Object.values(fieldsOf(parsed.bytes)), Number);
  const text = parsed.text ?? new TextDecoder().decode(bytes);
  const input = v.safeParse(inputSchema, { ...old, failure: { ...parsed, text } });
  if (!input.success) return undefined;
  if (parsed.kind !== "read") return { kind: "own", input: input.output };

  // Version 1 keeps a text's only board in the cells. Some version 2 drafts have `secondIsGoal` in
  // place of `pickedGoal`.
  const only = { board: boardOn(input.output), game: parsed.game };
  const boards = [parsed.boards ?? only].flat().map(textBoardFrom);
  const pickedGoal = parsed.secondIsGoal === true ? 1 : parsed.pickedGoal;
  const read = v.parse(ifValid(parsedTextSchema), { ...parsed, boards, pickedGoal });
  return { kind: "own", input: input.output, read };
}

function textBoardFrom(value: unknown): object {
  const { board, game, doubt, warning, metric } = fieldsOf(value);
  const { goal, moves, at, metric: metricOfGame } = fieldsOf(game);
  return {
    board,
    goal,
    linked: moves ? { moves, at } : undefined,
    metric: metric ?? metricOfGame,
    doubt: doubt ?? (warning ? doubtFrom(fieldsOf(warning).assumption) : undefined),
  };
}

/** Converts a warning's `assumption` to the doubt that replaced it. */
function doubtFrom(assumption: unknown): object {
  const { kind, row, number } = fieldsOf(assumption);
  if (kind === "ClosedGap") return { kind: "ShortRow", row };
  if (kind === "HighestIsBlank") return { kind: "HighestMayBeBlank", number };
  if (kind === "Ignored") return { kind: "Leftover", text: String(number) };
  return { kind: "Unspecified" };
}

function pictureFrom(old: OldDraft, version: 1 | 2, board: BoardInput): PictureDraft | undefined {
  if (!old.picture) return undefined;
  const picture = version === 1 ? pictureFromVersion1(old.picture) : old.picture;
  const source = fieldsOf(picture.source);
  const { width, height } = board;
  const size = old.sizeChosen && source.adjusted ? { width, height } : undefined;
  return pictureFromStored({ ...picture, source: { ...source, size } }, board);
}

/** Version 1 kept a picture's state as flags. */
function pictureFromVersion1(old: Record<string, unknown>): Record<string, unknown> {
  const { placement, dragged, guessed, arrangement, finished } = old;
  const origin = dragged ? "dragged" : guessed ? "guessed" : "found";
  return {
    finished,
    arrangement,
    doubts: [guessed && "size", !fieldsOf(arrangement).fits && "poor-fit"],
    source: { ...old, grid: { origin, placement } },
  };
}
