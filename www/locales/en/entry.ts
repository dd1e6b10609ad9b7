import type { Size } from "../../core";
import type { ReadAs, Warning } from "../../core/reader";
import { moves } from "./grammar";

export default {
  puzzle: "Puzzle",
  part: "What to enter",
  grid: "Board being entered. Type its numbers; arrow keys choose a cell.",
  cell: (row: number, column: number, tile: number | null, doubtful: boolean): string =>
    `Row ${row}, column ${column}: ${tile === null ? "not filled in" : tile || "blank"}${doubtful ? ", in doubt" : ""}`,
  pad: "Numbers",
  place: (tile: number): string => `Place ${tile || "blank"}`,
  blank: "blank",
  erase: "Erase",
  paste: "Paste a board",
  pasteExample: "Or paste a board",
  accept: "Use this board",
  fill: (row: number, column: number): string => `What is in row ${row}, column ${column}?`,
  replace: "Choose the right number for this cell.",
  swap: "Pick a number, or a cell to swap.",
  whole: "All in. Tap any cell to correct it.",
  read: ({ width, height }: Size): string =>
    `Read as ${width}×${height}. Tap a cell to correct it.`,
  readWith: ({ width, height }: Size, hasGoal: boolean, length: number): string =>
    `Read as ${width}×${height}, with ${[hasGoal && "its goal", length > 0 && moves(length)].filter(Boolean).join(" and ")}.`,
  // The core words its own assumptions in English.
  assumed: ({ message }: Warning): string =>
    `${message.replace(/^./, (first) => first.toUpperCase())}.`,
  assumedOfGoal: ({ message }: Warning): string => `In the goal, ${message}.`,
  movesReadAs: {
    blank: "The moves are read as the way the blank goes.",
    tile: "The moves are read as the way each tile goes.",
    numbers: "The moves are read as the numbers of the tiles.",
  } satisfies Record<ReadAs, string>,
  illegal: (place: number, length: number): string =>
    `Move ${place} of ${length} is impossible, so ${place > 1 ? "the game stops before it" : "no move is made"}.`,
  secondIsGoal: "Is the second board the goal?",
  yes: "Yes",
  no: "No",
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
  repeated: (tile: number): string => `${tile || "The blank"} is already on the board.`,
  tooLarge: (tile: number): string => `This board has no tile ${tile}.`,
  tapBlank: "Tap the cell where the blank belongs.",
  goalByHand: "Enter the goal tile by tile",
  standardGoals: "Standard goals",
  goalIs: (name: string): string => `Goal: ${name}`,
  ownGoal: "Custom",
  goalUnfinished: "The goal is not finished yet.",
  boardUnfinished: "The goal is ready. Now enter the puzzle.",
  sizesDiffer: "The goal and the puzzle differ in size.",
};
