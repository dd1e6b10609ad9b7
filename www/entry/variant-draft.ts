// The draft of a variant: a puzzle with a pocket, fixed cells, letters, identical tiles or a
// partial goal. It is plain JSON and part of the `Draft`. Its edits are in variant-edits.ts.

import type { Board, Size } from "../core";
import { labelsOn } from "../game/labels";

/** A cell that has not been filled in. */
export const EMPTY = "";

/** The label of a toy's one tile that has a logo in place of a number. */
export const LOGO = "★";

/**
 * The labels of the start and of the goal, row by row. The size includes the extra row or column
 * that holds a pocket.
 */
export interface VariantGrids extends Size {
  start: string[];
  /** Undefined while the goal is the default one, with the tiles in rising order. */
  goal?: string[] | undefined;
}

/** The editor's tools, which decide what a tap on a cell does. "tiles" moves the cursor there. */
export const TOOLS = ["tiles", "pocket", "fixed", "identical", "any"] as const;
export type Tool = (typeof TOOLS)[number];

export const KEY_SETS = ["numbers", "letters", "colours"] as const;
export type KeySet = (typeof KEY_SETS)[number];

export interface VariantDraft {
  grids: VariantGrids;
  /** The undo history: the grids as they were before each recent edit, oldest first. */
  earlier: VariantGrids[];
  /** The grid in view. */
  part: "start" | "goal";
  /** The selected tool. Undefined until the user chooses one. */
  tool?: Tool | undefined;
  keys: KeySet;
  /** The cell that the next label goes into, or the tile that others are made identical to. */
  cursor?: number | undefined;
  /** The digits typed so far, while the number could still get another digit. */
  typed: string;
}

export function variantDraftOf(grids: VariantGrids): VariantDraft {
  return { grids, earlier: [], part: "start", keys: "numbers", typed: "" };
}

export function gridsOf(start: Board, goal: Board | undefined): VariantGrids {
  const { width, height } = start;
  return { width, height, start: labelsOn(start), goal: goal && labelsOn(goal) };
}
