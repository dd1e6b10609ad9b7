import type { Size } from "../../core";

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
  read: ({ width, height }: Size, others: number): string =>
    others > 0
      ? `Read as ${width}×${height}: the first of ${others + 1} boards.`
      : `Read as ${width}×${height}. Tap a cell to correct it.`,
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
