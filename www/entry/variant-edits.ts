// The reducer of the variant editor: a pure function from a draft and an edit to the next draft.

import type { Direction, Size } from "../core";
import { sameSize } from "../game/boards";
import { ANY, GAP, pocketLine, WALL } from "../game/labels";
import {
  EMPTY,
  type KeySet,
  type Tool,
  type VariantDraft,
  type VariantGrids,
} from "./variant-draft";
import {
  goalLabels,
  hasPocket,
  type PocketPlace,
  risingGoal,
  withGridsResized,
  withoutPocket,
  withPocket,
} from "./variant-grids";

/** How many edits can be undone. Each keeps a copy of both grids in the history entry. */
const MOST_UNDONE = 40;

/** The grid that a tool works on, if it does not work on both. */
const PART_OF_TOOL: Partial<Record<Tool, VariantDraft["part"]>> = {
  identical: "start",
  any: "goal",
};

export type VariantEdit =
  // What is in view.
  | { kind: "choose-tool"; tool: Tool }
  | { kind: "choose-part"; part: VariantDraft["part"] }
  | { kind: "choose-keys"; keys: KeySet }
  // Edits of the grid in view.
  | { kind: "tap"; cell: number }
  | { kind: "move-cursor"; direction: Direction }
  | { kind: "place"; label: string }
  | { kind: "type-digit"; digit: string }
  | { kind: "end-number" | "erase" | "any-for-the-rest" }
  // Edits of both grids.
  | { kind: "add-pocket"; place: PocketPlace }
  | { kind: "resize"; size: Size }
  | { kind: "replace"; grids: VariantGrids }
  | { kind: "remove-pocket" | "undo" };

export function editVariant(draft: VariantDraft, edit: VariantEdit): VariantDraft {
  const { grids } = draft;
  switch (edit.kind) {
    case "choose-tool":
      return showing({
        ...draft,
        tool: edit.tool,
        part: PART_OF_TOOL[edit.tool] ?? draft.part,
      });
    case "choose-part":
      return showing({ ...draft, part: edit.part, tool: "tiles" });
    case "choose-keys":
      return { ...draft, keys: edit.keys };

    case "tap":
      return tapped(draft, edit.cell);
    case "move-cursor":
      return withCursorMoved(draft, edit.direction);
    case "place":
      return placed(draft, edit.label);
    case "type-digit":
      return withDigit(draft, edit.digit);
    case "end-number":
      return draft.typed ? placed(draft, draft.typed) : draft;
    case "erase":
      return erased(draft);
    case "any-for-the-rest":
      return withAnyForTheRest(draft);

    case "add-pocket":
      return showing({ ...withGrids(draft, withPocket(grids, edit.place)), tool: "tiles" });
    case "remove-pocket":
      return showing(withGrids(draft, withoutPocket(grids)));
    case "resize":
      return showing(withGrids(draft, withGridsResized(grids, edit.size)));
    case "replace":
      return showing({ ...withGrids(draft, edit.grids), part: "start", tool: undefined });
    case "undo":
      return undone(draft);
  }
}

export function labelsInView({ grids, part }: VariantDraft): string[] {
  return part === "start" ? grids.start : goalLabels(grids);
}

/**
 * Returns the highest number on the pad. Walls inside the toy count, because they may be fixed
 * tiles that use up a number. The walls that fill the rest of a pocket's row or column do not.
 */
export function highestNumber({ grids }: VariantDraft): number {
  const outside = Math.max(0, pocketLine(grids, grids.start).length - 1);
  return grids.start.length - outside - 1;
}

/**
 * Whether this label can be added once more to the grid in view. The gap may appear only once, and
 * so may a number in the start, so that a mistaken tap does not create identical tiles. The goal
 * may use a tile's label only as often as the start does.
 */
function hasRoomFor(draft: VariantDraft, label: string): boolean {
  const count = (labels: string[]): number => labels.filter((each) => each === label).length;
  if (label === ANY) return draft.part === "goal";
  const used = count(labelsInView(draft));
  if (label === GAP) return used === 0;
  if (draft.part === "goal") return used < count(draft.grids.start);
  if (!/^\d+$/.test(label)) return true;
  return used === 0 && Number(label) <= highestNumber(draft);
}

/**
 * Whether the label can be placed at the cursor. If `hasRoomFor` refuses another copy, the label
 * can still swap places with the label at the cursor, provided that cell is not empty.
 */
export function mayPlace(draft: VariantDraft, label: string): boolean {
  if (draft.cursor === undefined || draft.tool !== "tiles") return false;
  const labels = labelsInView(draft);
  return hasRoomFor(draft, label) || (labels[draft.cursor] !== EMPTY && labels.includes(label));
}

/** Resets the cursor: to the first empty cell with the "tiles" tool, and otherwise to no cell. */
function showing(draft: VariantDraft): VariantDraft {
  return { ...draft, typed: "", cursor: draft.tool === "tiles" ? nextEmpty(draft, 0) : undefined };
}

/** Takes back the last edit. If that added the pocket, its place is asked for again. */
function undone(draft: VariantDraft): VariantDraft {
  const grids = draft.earlier.at(-1) ?? draft.grids;
  const tool = hasPocket(draft.grids) && !hasPocket(grids) ? "pocket" : draft.tool;
  const part = tool === "pocket" ? "start" : draft.part;
  return showing({ ...draft, grids, tool, part, earlier: draft.earlier.slice(0, -1) });
}

function nextEmpty(draft: VariantDraft, from: number): number | undefined {
  const labels = labelsInView(draft);
  return [labels.indexOf(EMPTY, from), labels.indexOf(EMPTY)].find((cell) => cell >= 0);
}

/** Replaces the grids, and keeps the old ones for Undo. */
function withGrids(draft: VariantDraft, grids: VariantGrids): VariantDraft {
  const earlier = [...draft.earlier, draft.grids].slice(-MOST_UNDONE);
  return { ...draft, grids, earlier, typed: "" };
}

function withLabelsInView(draft: VariantDraft, labels: string[]): VariantDraft {
  return withGrids(draft, { ...draft.grids, [draft.part]: labels });
}

function replacedAt(labels: string[], cell: number, label: string): string[] {
  return labels.map((each, at) => (at === cell ? label : each));
}

function tapped(draft: VariantDraft, cell: number): VariantDraft {
  switch (draft.tool) {
    case "fixed":
      return withWallToggled(draft, cell);
    case "identical":
      return withIdentical(draft, cell);
    case "any":
      return withAnyToggled(draft, cell);
    default:
      if (draft.grids.start[cell] === WALL) return draft;
      return { ...draft, tool: "tiles", cursor: cell, typed: "" };
  }
}

/**
 * Returns the latest earlier grids of the same shape in which this cell of the start was different.
 */
function beforeChangeOf({ grids, earlier }: VariantDraft, cell: number): VariantGrids | undefined {
  return earlier.findLast((old) => sameSize(old, grids) && old.start[cell] !== grids.start[cell]);
}

/** Makes a cell a wall in both grids. A second tap brings back what the cell held before. */
function withWallToggled(draft: VariantDraft, cell: number): VariantDraft {
  const { start, goal } = draft.grids;
  const isWall = start[cell] === WALL;
  const before = beforeChangeOf(draft, cell);
  const restored = (labels: string[] | undefined): string => labels?.[cell] ?? EMPTY;
  return withGrids(draft, {
    ...draft.grids,
    start: replacedAt(start, cell, isWall ? restored(before?.start) : WALL),
    goal: goal && replacedAt(goal, cell, isWall ? restored(before?.goal) : WALL),
  });
}

/**
 * Handles a tap with the "identical" tool. The first tap selects a tile, and a tap on that tile
 * deselects it. A tap on another gives it the selected tile's label in both grids, or takes that
 * back.
 */
function withIdentical(draft: VariantDraft, cell: number): VariantDraft {
  const { grids, cursor } = draft;
  const old = grids.start[cell] ?? EMPTY;
  // Wait until the start is complete: the default goal must be computed from distinct numbers,
  // before any of them is relabelled.
  if (grids.start.includes(EMPTY) || old === GAP || old === WALL) return draft;
  if (cursor === undefined) return { ...draft, cursor: cell };
  if (cursor === cell) return { ...draft, cursor: undefined };
  const chosen = grids.start[cursor] ?? old;
  if (chosen === old) return withOwnLabelBack(draft, cell);
  const relabel = (label: string): string => (label === old ? chosen : label);
  const goal = (grids.goal ?? risingGoal(grids))?.map(relabel);
  return withGrids(draft, { ...grids, start: grids.start.map(relabel), goal });
}

/**
 * Gives a tile that was made identical to others its earlier label, in the start and at its home.
 */
function withOwnLabelBack(draft: VariantDraft, cell: number): VariantDraft {
  const { grids } = draft;
  const before = beforeChangeOf(draft, cell);
  const own = before?.start[cell];
  if (!before || !own || grids.start.includes(own)) return draft;
  const home = goalLabels(before).indexOf(own);
  const goal = grids.goal && replacedAt(grids.goal, home, own);
  return withGrids(draft, { ...grids, start: replacedAt(grids.start, cell, own), goal });
}

/**
 * Toggles a goal cell between `ANY` and its label in the default goal. The cell becomes empty
 * instead if there is no default goal, or if that label is already in use.
 */
function withAnyToggled(draft: VariantDraft, cell: number): VariantDraft {
  const labels = labelsInView(draft);
  if (labels[cell] === WALL) return draft;
  if (labels[cell] !== ANY) return withLabelsInView(draft, replacedAt(labels, cell, ANY));
  const rising = risingGoal(draft.grids)?.[cell] ?? EMPTY;
  const label = hasRoomFor(draft, rising) ? rising : EMPTY;
  return withLabelsInView(draft, replacedAt(labels, cell, label));
}

/** Sets the goal's empty cells to `ANY`. If none is empty, sets every cell except the walls. */
function withAnyForTheRest(draft: VariantDraft): VariantDraft {
  const labels = goalLabels(draft.grids);
  const hasEmpty = labels.includes(EMPTY);
  const goal = labels.map((label) => ((hasEmpty ? label === EMPTY : label !== WALL) ? ANY : label));
  return showing(withGrids(draft, { ...draft.grids, goal }));
}

/** Moves the cursor one cell, skipping walls and wrapping around the grid. */
function withCursorMoved(draft: VariantDraft, direction: Direction): VariantDraft {
  const { width, start } = draft.grids;
  const offset = { U: -width, D: width, L: -1, R: 1 }[direction];
  let cell = draft.cursor ?? -offset;
  for (let tries = 0; tries < start.length; tries++) {
    cell = (cell + offset + start.length) % start.length;
    if (start[cell] !== WALL) return { ...draft, tool: "tiles", cursor: cell, typed: "" };
  }
  return draft;
}

/** Places a label at the cursor, and moves the cursor to the next empty cell. */
function placed(draft: VariantDraft, label: string): VariantDraft {
  const { cursor } = draft;
  if (cursor === undefined || !mayPlace(draft, label)) return { ...draft, typed: "" };
  const before = labelsInView(draft);
  let labels = before;
  if (!hasRoomFor(draft, label) && before[cursor] !== label)
    labels = replacedAt(labels, before.indexOf(label), before[cursor] ?? EMPTY);
  labels = replacedAt(labels, cursor, label);
  // If one empty cell is left and there is no gap yet, make it the gap. A goal with `ANY` needs
  // none.
  const isLastEmpty = labels.indexOf(EMPTY) === labels.lastIndexOf(EMPTY);
  if (isLastEmpty && !labels.includes(GAP) && !labels.includes(ANY))
    labels = replacedAt(labels, labels.indexOf(EMPTY), GAP);
  const next = withLabelsInView(draft, labels);
  return { ...next, cursor: nextEmpty(next, cursor) };
}

/** Appends a typed digit, and places the number as soon as no further digit could follow. */
function withDigit(draft: VariantDraft, digit: string): VariantDraft {
  if (draft.cursor === undefined) return draft;
  const typed = draft.typed + digit;
  if (typed === "0") return placed(draft, GAP);
  return Number(typed) * 10 <= highestNumber(draft) ? { ...draft, typed } : placed(draft, typed);
}

/** Deletes the last typed digit, or else the nearest label at or before the cursor. */
function erased(draft: VariantDraft): VariantDraft {
  const labels = labelsInView(draft);
  const { cursor = labels.length, typed } = draft;
  if (typed) return { ...draft, typed: typed.slice(0, -1) };
  const last = labels.findLastIndex(
    (label, cell) => label !== EMPTY && label !== WALL && cell <= cursor,
  );
  if (last < 0) return draft;
  const next = withLabelsInView(draft, replacedAt(labels, last, EMPTY));
  return { ...next, tool: "tiles", cursor: last };
}
