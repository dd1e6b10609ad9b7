// The English texts for entering a puzzle by taps or as text.

import type { Size } from "../../core";
import type { BoardDoubt } from "../../core/doubt";
import type { ReadAs } from "../../core/parser";
import { moves } from "./grammar";

/** Says what is unclear about a text, and what the page has guessed. */
function question(doubt: BoardDoubt): string {
  switch (doubt.kind) {
    case "ShortRow":
      return `Row ${doubt.row} is a cell short, so the place of the gap is a guess.`;
    case "HighestMayBeBlank":
      return `No gap is written. ${doubt.number} is taken as the gap, but a row may be missing.`;
    case "UnknownBlank":
      return `“${doubt.text}” is not a tile. It is taken as the gap.`;
    case "TilesFromZero":
      return `The text has both 0 and “${doubt.text}”. The tiles may count from 0, so check their numbers.`;
    case "ExtraNumber":
      return "There is one number too many, at the start or at the end. One is left out.";
    case "NamedBlank":
      return `“${doubt.text}” may name another tile as the gap. Here the gap is taken to be 0.`;
    case "Leftover":
      return `“${doubt.text}” looks like part of a puzzle, but fits no board. It is left out.`;
    case "OtherSize": {
      const { named, found } = doubt;
      return `The text says ${named.width}×${named.height}, but its board is ${found.width}×${found.height}.`;
    }
    case "Positions":
      return "These numbers may give the cell of each tile, and not the tile in each cell.";
    case "UnreadableGoal":
      return `“${doubt.text}” speaks of a goal, but none can be read from it. Check the goal.`;
    case "GoalWithoutStart":
      return "The text calls this board a goal, and has no start. Is it the board to solve?";
    case "Roles":
      return `There are ${doubt.boards} boards. Which is the start, and which is the goal?`;
    case "UnknownField":
      return `The field “${doubt.name}” may hold the start or the goal. Check both.`;
    default:
      // A damaged draft may hold any kind.
      doubt.kind satisfies "Unspecified";
      return "The text is unclear here, so this board is a guess.";
  }
}

export default {
  title: "Enter your puzzle",
  puzzle: "Puzzle",
  part: "What to enter",
  grid: "Board being entered. Type its numbers; arrow keys choose a cell.",
  cell: (row: number, column: number, tile: number | null, doubtful: boolean): string =>
    `Row ${row}, column ${column}: ${tile === null ? "not filled in" : tile || "gap"}${doubtful ? ", in doubt" : ""}`,
  pad: "Numbers",
  place: (tile: number): string => `Place ${tile || "blank"}`,
  gap: "gap",
  typingHint: "Or type the numbers, with a space after each. 0 is the gap.",
  erase: "Erase",
  paste: "Paste a board",
  pasteExample: "Or paste a board",
  accept: "Use this board",
  fill: (row: number, column: number): string => `What is in row ${row}, column ${column}?`,
  replace: "Pick the right number for this cell.",
  swap: "Pick a number, or a cell to swap.",
  whole: "Tap any cell to correct it.",
  read: ({ width, height }: Size): string =>
    `Read as ${width}×${height}. Tap a cell to correct it.`,
  readWith: ({ width, height }: Size, hasGoal: boolean, length: number): string =>
    `Read as ${width}×${height}, with ${[hasGoal && "its goal", length > 0 && moves(length)].filter(Boolean).join(" and ")}.`,
  confirm: "Is this right? Tap a cell to correct it.",
  question,
  movesReadAs: {
    blank: "The moves are read as the way the gap goes.",
    tile: "The moves are read as the way each tile goes.",
    numbers: "The moves are read as the numbers of the tiles.",
  } satisfies Record<ReadAs, string>,
  illegal: (place: number, length: number): string =>
    `Move ${place} of ${length} is impossible, so ${place > 1 ? "the game stops before it" : "no move is made"}.`,
  twoBoards: "The text has two boards. Is one of them the goal?",
  start: "Start",
  usualGoal: "Usual goal",
  myGoal: "My goal",
  exchange: "Exchange the start and the goal",
  exchangeBriefly: "Exchange",
  foundBoard: (place: number, tiles: number[]): string =>
    `Board ${place}: ${tiles.map((tile) => tile || "gap").join(" ")}`,
  whichBoard: "Board in the text",
  boardOf: (place: number, count: number): string =>
    `Board ${place} of ${count.toLocaleString("en")}`,
  previousBoard: "Previous board",
  nextBoard: "Next board",
  onlyFirst: (count: number): string => `Only the first ${count} can be picked here.`,
  tooLong: (bytes: number): string =>
    `That is more than the ${bytes / 1e6} MB of text that the page reads.`,
  shapeless: "These tiles fit more than one shape. Which is it? The width comes first.",
  readAs: ({ width, height }: Size): string => `Read as ${width}×${height}`,
  repeated: (tile: number): string => `${tile || "The gap"} is already on the board.`,
  tooLarge: (tile: number): string => `This board has no tile ${tile}.`,
  tapGap: "Pick a goal, or tap the gap’s place.",
  goalByHand: "Enter the goal tile by tile",
  standardGoals: "Standard goals",
  goalIs: (name: string): string => `Goal: ${name}`,
  ownGoal: "Custom",
  goalUnfinished: "The goal still has empty cells.",
  boardUnfinished: "The goal is ready. Now open “Puzzle”.",
  sizesDiffer: "The goal and the puzzle differ in size.",
};
