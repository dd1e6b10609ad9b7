import type { Size } from "../../core";
import type { Cause } from "../../core/cause";
import type { Doubt } from "../../core/pictures";

export default {
  fromPicture: "From a picture",
  byTaps: "Enter by taps",
  inputs: { scrambled: "Scrambled picture", finished: "Finished picture" },
  removeFinished: "Remove the finished one",
  invitation: "Choose, paste or drop a screenshot or photo of the puzzle. It stays on this device.",
  finishedHelps:
    "Numbers or pieces of a picture: both are read. For pieces, the finished picture helps.",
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
  noBoard: "No puzzle was found in this picture.",
  withoutBoard: "Try a closer picture, or show where the board is.",
  placeCorners: "Place the corners",
  readPlaced: "Read the board",
  earlier: "Back to the earlier picture",
  dragCorners: "Drag the four corners onto the board’s, and check the size.",
  sentences: (sentences: string[]): string => sentences.join(" "),
  readAs: ({ width, height }: Size): string => `Read as ${width}×${height}.`,
  doubts: {
    "cut-off": "The board may be cut off: is all of it in the picture?",
    size: "Check the size.",
    "second-board": "There is more than one board: is the grid on yours?",
    "finished-differs": "The finished picture does not match these pieces.",
    "poor-fit": "The pieces fit badly: check the corners.",
    blank: "Check the blank: tap the empty cell.",
  } satisfies Record<Exclude<Doubt, "tiles">, string>,
  checkNumbers: (doubtful: number): string => {
    if (doubtful === 0) return "Tap any number to correct it.";
    return doubtful === 1 ? "Check the marked number." : `Check the ${doubtful} marked numbers.`;
  },
  checkPieces: "Check the marked pieces, and tap two to swap them.",
  howToSwap: "Tap two pieces to swap them, or drag a corner.",
  remembered: "A finished picture from before was used.",
  exchanged:
    "It had no solution, so the least certain pair was exchanged: check the marked pieces.",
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
