// The English texts for entering a puzzle with a pocket, fixed cells, letters or a partial goal.

import type { Mismatch } from "../../core/parser";
import { cellName } from "./grammar";

function mismatch(reason: Mismatch): string {
  switch (reason.kind) {
    case "AnyInStart":
      return "“Any” can stand only in the goal.";
    case "Walls":
      return `Row ${reason.row}, column ${reason.column} is fixed in only one of the puzzle and its goal.`;
    case "Count":
      return `The goal has ${reason.in_goal} of “${cellName(reason.label)}”, but the puzzle has ${reason.in_start}.`;
    case "TooLarge":
      return `With a pocket or fixed cells, a puzzle can have ${reason.most} open cells. This one has ${reason.open}.`;
  }
}

export default {
  open: "My puzzle is different",
  ordinary: "Enter an ordinary puzzle",
  tools: "What is different",
  toolNames: {
    tiles: "Tiles",
    pocket: "Pocket",
    fixed: "Fixed",
    identical: "Identical",
    any: "Any",
  },
  prompts: {
    choose: "What is different? “Tiles” has letters and colours.",
    pocket: "Tap the + where the extra cell is, outside the grid.",
    fixed: "Tap each wall, and each tile that cannot move.",
    identical: "Tap a tile that looks the same as others.",
    identicalTo: (label: string): string =>
      `Tap each tile that looks like ${label}. Tap the first again to finish.`,
    any: "Tap each cell where any tile may end.",
    replace: "Pick what is in this cell.",
    whole: "Ready. Check the goal too.",
    "start-unfinished": "First fill in every cell, under “Tiles”.",
    "no-gap": "The puzzle needs a gap. Tap its cell.",
    "goal-unfinished": "Now open “Goal”, and fill it in.",
    "goal-has-no-gap": "The goal needs a gap, or a cell for any tile.",
  },
  mismatch,
  grid: "Board being entered. Type numbers or letters; arrow keys choose a cell.",
  cell: (row: number, column: number, label: string): string =>
    `Row ${row}, column ${column}: ${label ? cellName(label) : "not filled in"}`,
  pocket: {
    above: (column: number): string => `Pocket above column ${column}`,
    below: (column: number): string => `Pocket below column ${column}`,
    left: (row: number): string => `Pocket left of row ${row}`,
    right: (row: number): string => `Pocket right of row ${row}`,
  },
  removePocket: "Remove the pocket",
  pad: "Tiles to place",
  place: (label: string): string => `Place ${label === "_" ? "blank" : cellName(label)}`,
  any: "any",
  anyForTheRest: "Any for the rest",
  anyForAll: "Any for every cell",
  keySets: { numbers: "Numbers", letters: "Letters", colours: "Colours" },
  briefKeySets: { numbers: "123", letters: "ABC", colours: "Colours" },
  undo: "Undo this edit",
  classicsTitle: "Or try a classic",
  classics: {
    rateYourMind: "RATE YOUR MIND PAL",
    pocketToy: "A pocket toy",
    rubiksRace: "Rubik’s Race",
  },
};
