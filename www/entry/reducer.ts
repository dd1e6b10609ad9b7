// The reducer of the entry view: a pure function from a draft and an action to the next draft.

import { type Direction, type GoalName, goalWithBlankAt, type Size } from "../core";
import type { PictureReading } from "../core/pictures";
import { sameSize } from "../game/boards";
import { isUsual } from "../game/goals";
import { GAP, labelsOn } from "../game/labels";
import { withHomesOf } from "../pictures/arrangement";
import { openDoubts } from "../pictures/doubts";
import type { PictureDraft } from "../pictures/draft";
import { rearranged, withScrambled } from "../pictures/transitions";
import type { Settings } from "../platform/settings";
import {
  boardOn,
  erased,
  placed,
  resized,
  tapped,
  withCursor,
  withCursorMoved,
  withDigit,
  withNumberEnded,
  withoutFailure,
} from "./board-input";
import {
  type BoardInput,
  type Draft,
  emptyDraft,
  emptyInput,
  inputOf,
  type ParsedText,
  type TextFailure,
} from "./draft";
import { broughtBy, goalInput, isByHand, isCopyOfSourceGoal } from "./goal-input";
import { parseText } from "./parse-text";
import {
  boardsToChooseFrom,
  pictureOf,
  piecesInUse,
  withEarlierPicture,
  withEditNoted,
  withPicture,
  withPictureRead,
  withPictureResized,
} from "./picture-input";
import type { Roles } from "./roles";
import { goalIn, pickedOn } from "./text-input";
import { EMPTY, gridsOf, LOGO, type VariantDraft, variantDraftOf } from "./variant-draft";
import { editVariant, type VariantEdit } from "./variant-edits";

export type Action =
  // Edits of the grid in view, which is the board or the goal.
  | { kind: "tap"; cell: number }
  | { kind: "move-cursor"; direction: Direction }
  | { kind: "place"; tile: number }
  | { kind: "type-digit"; digit: string }
  | { kind: "end-number" }
  | { kind: "erase" }
  // Texts, for the grid in view. A file's text is not shown in the paste box.
  | { kind: "paste"; text: string }
  | { kind: "open-file"; text: string }
  | { kind: "refuse-long-file" }
  | { kind: "choose-shape"; size: Size }
  | { kind: "dismiss-failure" }
  | { kind: "pick-board"; index: number }
  | { kind: "choose-roles"; roles: Roles }
  // The size and the goal.
  | { kind: "resize"; size: Size }
  | { kind: "choose-goal"; name: GoalName }
  | { kind: "enter-own-goal" }
  // Pictures.
  | { kind: "open-picture"; id: string }
  | { kind: "change-picture"; picture: PictureDraft }
  | { kind: "take-reading"; reading: PictureReading; remembered?: string }
  | { kind: "restore-earlier-picture" }
  | { kind: "ask-for-pocket" }
  | { kind: "drop-picture" }
  // Variants.
  | { kind: "edit-variant"; edit: VariantEdit }
  // What is in view.
  | { kind: "show-board" | "show-goal" | "show-standard-goals" | "show-picture" | "show-variant" };

/** Returns the draft after an action. */
export function reduce(draft: Draft, action: Action, settings: Settings): Draft {
  const next = apply(draft, action, settings);
  // Merely looking at a link's goal in the editor does not make it the user's.
  if (next.step !== "own-goal" && isCopyOfSourceGoal(next))
    return { ...next, chosenGoal: undefined, lastGoal: "source" };
  return next;
}

/** Returns the grid that taps, typing and the paste box work on. */
export function inputInView(draft: Draft, settings: Settings): BoardInput {
  return isOnGoal(draft) ? goalInput(draft, settings) : draft.board;
}

/** Returns the text that the grid in view came from, if it came from one. */
export function textInView(draft: Draft): ParsedText | undefined {
  const { source, chosenGoal } = draft;
  if (draft.step === "variant") return draft.variantSource?.read;
  if (isOnGoal(draft)) return chosenGoal?.kind === "own" ? chosenGoal.read : undefined;
  return source.kind === "text" ? source.read : undefined;
}

function isOnGoal({ step }: Draft): boolean {
  return step === "goals" || step === "own-goal";
}

function apply(draft: Draft, action: Action, settings: Settings): Draft {
  const input = inputInView(draft, settings);
  const read = textInView(draft);
  switch (action.kind) {
    case "tap":
      return withTap(draft, input, action.cell);
    case "move-cursor":
      return withInput(draft, withCursorMoved(input, action.direction));
    case "place":
      return withInput(draft, placed(input, action.tile));
    case "type-digit":
      return withInput(draft, withDigit(input, action.digit));
    case "end-number":
      return withInput(draft, withNumberEnded(input));
    case "erase":
      return withInput(draft, erased(input));

    case "paste": {
      const { text } = action;
      if (text.trim()) return withText(draft, { ...input, text }, parseText(text, input));
      // Clearing the paste box clears the board that was parsed from it, unless the user has edited
      // that board.
      const kept = pickedOn(withoutFailure(input), read) ? emptyInput(input) : input;
      return withInput(draft, { ...withoutFailure(kept), text });
    }
    case "open-file":
      return withText(draft, { ...input, text: "" }, parseText(action.text, input));
    case "refuse-long-file":
      return withText(draft, { ...input, text: "" }, { kind: "too-long" });
    case "choose-shape":
      if (input.failure?.kind !== "shapeless") return draft;
      return withText(draft, input, parseText(input.failure.text, action.size));
    case "dismiss-failure":
      return withInput(draft, withoutFailure(input));
    case "pick-board":
      return read ? withText(draft, input, { ...read, picked: action.index }) : draft;
    case "choose-roles": {
      const { start: picked, goal: pickedGoal } = action.roles;
      return read ? withText(draft, input, { ...read, picked, pickedGoal }) : draft;
    }

    case "resize":
      return withSize(draft, action.size, settings);
    case "choose-goal":
      return { ...draft, chosenGoal: { kind: "named", name: action.name }, lastGoal: "user" };
    case "enter-own-goal":
      if (isByHand(draft, settings)) return withOwnGoal(draft, goalInput(draft, settings), read);
      return withOwnGoal(draft, emptyInput(draft.board));

    case "open-picture": {
      const pending = withScrambled(pictureOf(draft), action.id);
      return { ...draft, board: withoutFailure(draft.board), pending, step: "picture" };
    }
    case "change-picture":
      return withPicture(draft, action.picture);
    case "take-reading": {
      const choice = boardsToChooseFrom(action.reading);
      if (choice) return withText(draft, emptyInput(action.reading.board), choice);
      return withPictureRead(draft, action.reading, action.remembered);
    }
    case "ask-for-pocket":
      return askingForPocket(draft);
    case "restore-earlier-picture":
      return withEarlierPicture(draft);
    case "drop-picture":
      if (draft.pending) return { ...draft, pending: undefined };
      return { ...draft, source: { kind: "taps", original: broughtBy(draft) } };

    case "edit-variant":
      return withVariantEdited(draft, action.edit);

    case "show-variant":
      return showingVariant(draft, settings);
    case "show-board":
      return showingBoard(draft);
    case "show-goal":
      if (!isByHand(draft, settings)) return { ...draft, step: "goals" };
      return showingOwnGoal(draft, settings);
    case "show-standard-goals":
      return { ...draft, step: "goals" };
    case "show-picture":
      return showingPicture(draft, settings);
  }
}

/**
 * Handles a tap on a cell. Among the standard goals, a tap chooses where the goal has its blank.
 */
function withTap(draft: Draft, input: BoardInput, cell: number): Draft {
  if (draft.step === "goals") {
    const goal = inputOf(goalWithBlankAt(input.width, input.height, cell));
    return { ...withOwnGoal(draft, goal), step: "goals" };
  }
  // While numbers are checked against a picture, a tap only moves the cursor, and never swaps two
  // tiles.
  const isChecking = !isOnGoal(draft) && pictureOf(draft)?.kind === "numbers";
  return withInput(draft, isChecking ? withCursor(input, cell) : tapped(input, cell));
}

function withOwnGoal(draft: Draft, input: BoardInput, read?: ParsedText): Draft {
  return { ...draft, chosenGoal: { kind: "own", input, read }, lastGoal: "user", step: "own-goal" };
}

/** Replaces the grid in view with an edit of it. */
function withInput(draft: Draft, input: BoardInput): Draft {
  if (isOnGoal(draft)) return withOwnGoal(draft, input, textInView(draft));
  if (input.cells === draft.board.cells) return showingBoard({ ...draft, board: input });
  const next = showingBoard({ ...withEditNoted(draft, input), board: input });
  // Whatever is entered on a cleared board is a new puzzle, unless it is copied from the picture.
  const isCleared = input.cells.every((tile) => tile === null);
  if (!isCleared) return next;
  if (next.source.kind !== "picture") return { ...next, source: { kind: "taps" } };
  return { ...next, source: { ...next.source, original: undefined } };
}

/** Puts a parsed board on the grid in view. A parse failure leaves the cells unchanged. */
function withText(draft: Draft, box: BoardInput, result: ParsedText | TextFailure): Draft {
  if ("kind" in result) return withInput(draft, { ...box, failure: result });
  const picked = result.boards[result.picked];
  if (!picked) return draft;
  const goal = goalIn(result);
  if (picked.board.labels || goal?.labels) {
    const empty = emptyDraft(picked.board);
    return {
      ...empty,
      board: { ...empty.board, text: box.text },
      variant: variantDraftOf(gridsOf(picked.board, goal)),
      variantSource: { read: result, metric: picked.metric },
      step: "variant",
    };
  }
  const input = { ...inputOf(picked.board), text: box.text };
  // A text with both a start and a goal is a whole puzzle, wherever it is pasted.
  if (isOnGoal(draft) && !goal) return withOwnGoal(draft, input, result);
  return {
    source: { kind: "text", read: result },
    board: input,
    chosenGoal: isCopyOfSourceGoal(draft) ? undefined : draft.chosenGoal,
    lastGoal: "source",
    step: "board",
  };
}

/** Resizes the draft. A flat list that had no clear shape is parsed again at the new size. */
function withSize(draft: Draft, size: Size, settings: Settings): Draft {
  if (draft.step === "variant") return withVariantEdited(draft, { kind: "resize", size });
  if (sameSize(size, draft.board)) return draft;
  const next = { ...withPictureResized(draft, size), board: resized(draft.board, size) };
  const { failure, text } = draft.board;
  if (failure?.kind === "shapeless" && draft.step === "board")
    return withText(next, { ...next.board, text }, parseText(failure.text, size));
  if (!isOnGoal(draft)) return next;
  const onGoals: Draft = { ...next, step: "goals" };
  return isByHand(onGoals, settings) ? showingOwnGoal(onGoals, settings) : onGoals;
}

function withVariantEdited(draft: Draft, edit: VariantEdit): Draft {
  if (!draft.variant) return draft;
  const variant = editVariant(draft.variant, edit);
  if (variant.grids === draft.variant.grids) return { ...draft, variant };
  // Drop the pasted text, with its moves and notes, because it no longer describes the grids.
  const variantSource = { metric: draft.variantSource?.metric };
  return { ...draft, variant, variantSource, board: { ...draft.board, text: "" } };
}

/**
 * Opens the variant editor. An existing variant is kept if it has been edited, or if the ordinary
 * board is empty. Otherwise the variant starts as a copy of the tiles entered so far, and of the
 * goal if the board is complete and the goal is not the usual one.
 */
function showingVariant(draft: Draft, settings: Settings): Draft {
  const next: Draft = { ...draft, board: withoutFailure(draft.board), step: "variant" };
  const { width, height, cells } = draft.board;
  if (draft.variant && (draft.variant.earlier.length > 0 || cells.every((tile) => tile === null)))
    return next;
  const start = cells.map((tile) => (tile === null ? EMPTY : tile === 0 ? GAP : String(tile)));
  const goal = boardOn(goalInput(draft, settings));
  const isBrought = goal && boardOn(draft.board) && sameSize(goal, draft.board) && !isUsual(goal);
  const grids = { width, height, start, goal: isBrought ? labelsOn(goal) : undefined };
  return { ...next, variant: variantDraftOf(grids), variantSource: undefined };
}

/** Opens the picture's tiles as a variant with no gap, for the user to tap the pocket's place. */
function askingForPocket(draft: Draft): Draft {
  const { width, height, cells } = draft.board;
  const hasLogo = openDoubts(pictureOf(draft)).includes("logo-tile");
  const last = hasLogo ? LOGO : String(cells.length);
  const start = cells.map((tile) => (tile === null ? EMPTY : tile === 0 ? last : String(tile)));
  const variant: VariantDraft = { ...variantDraftOf({ width, height, start }), tool: "pocket" };
  return { ...draft, variant, variantSource: undefined, step: "variant" };
}

function showingBoard(draft: Draft): Draft {
  const pending = draft.pending?.kind === "awaited" ? undefined : draft.pending;
  return { ...draft, pending, step: "board" };
}

/** Opens the goal's editor, with the user's own goal turned to the board's shape. */
function showingOwnGoal(draft: Draft, settings: Settings): Draft {
  const { chosenGoal, board } = draft;
  if (chosenGoal?.kind !== "own" || sameSize(chosenGoal.input, board))
    return { ...draft, step: "own-goal" };
  return withOwnGoal(draft, goalInput({ ...draft, step: "board" }, settings));
}

/**
 * Goes to the picture step. Corrections made on the numbered grid are applied to the pieces too.
 */
function showingPicture(draft: Draft, settings: Settings): Draft {
  const next: Draft = { ...draft, step: "picture" };
  const pieces = piecesInUse(draft);
  if (!pieces || draft.step === "picture") return next;
  const start = boardOn(draft.board);
  const goal = boardOn(goalInput(draft, settings));
  if (!start || !goal || !sameSize(start, goal)) return withPicture(next, pieces);
  return withPicture(
    next,
    rearranged(pieces, (now) => withHomesOf(now, { start, goal })),
  );
}
