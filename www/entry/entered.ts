// Turns a finished draft into the parts of a puzzle.

import type { Board, Metric } from "../core";
import { type Check, movesAfter } from "../core/parser";
import { sameBoard, sameSize } from "../game/boards";
import type { Opening } from "../game/puzzle";
import { type Boards, boardsOf } from "../pictures/arrangement";
import type { Settings } from "../platform/settings";
import { boardOn } from "./board-input";
import type { Draft } from "./draft";
import { goalInput } from "./goal-input";
import { pictureOf } from "./picture-input";
import { textOf } from "./text-input";
import { completenessOf } from "./variant-grids";

/** The parts of a finished draft, ready for `App.open`. */
export interface Entered {
  start: Board;
  goal: Board;
  metric: Metric;
  opening: Opening;
  /** The moves that follow the board in the text, as parsed and checked against this goal. */
  writtenMoves?: Check;
}

/** Returns the draft's puzzle, or undefined while its board or its goal is incomplete. */
export function enteredIn(draft: Draft, settings: Settings): Entered | undefined {
  const metric = metricOf(draft) ?? settings.value.metric;
  const picture = pictureOf(draft);
  if (draft.step === "picture" && picture?.kind !== "numbers") {
    if (picture?.kind !== "pieces") return undefined;
    const boards = boardsOf(picture.arrangement, picture.source.grid.placement);
    return { ...boards, metric, opening: { first: "solve" } };
  }

  const boards = boardsIn(draft, settings);
  if (!boards) return undefined;
  const { start, goal } = boards;
  const text = textOf(draft);
  if (text?.linked && text.goal && sameBoard(text.goal, goal)) {
    // A link's moves are counted in the link's own metric.
    return { start, goal, metric: text.metric ?? "single", opening: text.linked };
  }
  const writtenMoves = text?.withMoves ? movesAfter(text.withMoves, start, goal) : undefined;
  const moves = writtenMoves?.moves;
  const opening: Opening = moves
    ? { moves, at: moves.length, first: "review" }
    : { first: "solve" };
  return { start, goal, metric, opening, writtenMoves };
}

function boardsIn(draft: Draft, settings: Settings): Boards | undefined {
  if (draft.step === "variant") {
    const variant = draft.variant && completenessOf(draft.variant.grids);
    return variant?.kind === "whole" ? variant : undefined;
  }
  const start = boardOn(draft.board);
  const goal = boardOn(goalInput(draft, settings));
  return start && goal && sameSize(start, goal) ? { start, goal } : undefined;
}

/**
 * Returns the metric that came with the board. It still applies after a cell has been corrected.
 */
function metricOf({ source, step, variantSource }: Draft): Metric | undefined {
  if (step === "variant") return variantSource?.metric;
  if (source.kind === "text") return source.read.boards[source.read.picked]?.metric;
  return source.original?.metric;
}
