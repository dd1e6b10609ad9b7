import type { Size } from "../../core";
import type { Cause } from "../../core/cause";
import { count } from "./grammar";

export default {
  fromPicture: "From a picture",
  byTaps: "Enter by taps",
  inputs: { scrambled: "Scrambled picture", finished: "Finished picture" },
  removeFinished: "Remove the finished one",
  invitation: "Choose, paste or drop a screenshot or photo of the puzzle. It stays on this device.",
  finishedHelps: "With the finished picture as well, the reading is surer.",
  reading: "Reading the picture…",
  unread: (cause: Cause): string => `The picture could not be read: ${cause.message}.`,
  noReader: "The picture reader could not be started. Check your connection.",
  retry: "Try again",
  misread: "Was the picture misread?",
  reopen: "Back to the reading",
  copied: "Each piece has the number of its home.",
  noFit: "Tap the numbers in. No pieces fit together as a picture.",
  copyNumbers: "Tap the numbers in.",
  adjust: "Adjust the grid",
  notFound: "The board’s edges are unclear. Drag the four corners onto it, and check the size.",
  poorFit: "These pieces fit badly. Drag the corners onto the board, or change the size.",
  read: ({ width, height }: Size, doubtful: number): string =>
    `Read as ${width}×${height}${doubtful > 0 ? `, with ${count(doubtful, "piece")} in doubt` : ""}. Tap two pieces to swap them, or drag a corner.`,
  exchanged: ([one, other]: number[]): string =>
    `Unsolvable as read, so the least certain pair, ${one || "the blank"} and ${other || "the blank"}, was exchanged. Drag the corners if the grid is off.`,
  unsolvable: "Like this it has no solution: two more pieces must be the wrong way round.",
  chosen: "Now tap the piece to swap it with.",
  markBlank: "This is the blank",
  asRead: "The pieces now",
  assembled: "What they make",
  piece: (tile: number, row: number, column: number, doubtful: boolean): string =>
    `${tile ? `Piece ${tile}` : "Blank"}, row ${row}, column ${column}${doubtful ? ", in doubt" : ""}`,
  photo: "Your picture. Drag each corner onto the board’s, or tap it and then its place.",
  corners: ["Top left corner", "Top right corner", "Bottom right corner", "Bottom left corner"],
};
