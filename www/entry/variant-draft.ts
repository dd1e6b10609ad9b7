// The draft of a variant: a puzzle with a pocket, fixed cells, letters, identical tiles or a partial
// goal. It is plain JSON and part of the `Draft`. Its edits are in variant-edits.ts.

import type { Board, Size } from "../core";
import { labelsOn } from "../game/labels";

/** A cell that has not been filled in. */
export const EMPTY = "";

/** The labels of the start and of the goal, row by row. The size includes the line of a pocket. */
export interface VariantGrids extends Size {
  start: string[];
  /** Undefined until the user changes the goal. Until then it is the tiles in rising order. */
  goal?: string[] | undefined;
}

/** What a tap on a cell does. With "tiles", it marks the cell for the pad. */
export const TOOLS = ["tiles", "pocket", "fixed", "identical", "any"] as const;
export type Tool = (typeof TOOLS)[number];

export const KEY_SETS = ["numbers", "letters", "colours"] as const;
export type KeySet = (typeof KEY_SETS)[number];

export interface VariantDraft {
  grids: VariantGrids;
  /** The grids before each of the latest edits, the oldest first. */
  earlier: VariantGrids[];
  /** The grid in view. */
  part: "start" | "goal";
  /** Undefined until the user has said what is different. */
  tool?: Tool | undefined;
  keys: KeySet;
  /** The cell that the next label goes into, or the tile that others are made identical to. */
  cursor?: number | undefined;
  /** The digits of a number that may have more to come. */
  typed: string;
}

export function variantDraftOf(grids: VariantGrids): VariantDraft {
  return { grids, earlier: [], part: "start", keys: "numbers", typed: "" };
}

export function gridsOf(start: Board, goal: Board | undefined): VariantGrids {
  const { width, height } = start;
  return { width, height, start: labelsOn(start), goal: goal && labelsOn(goal) };
}
