// The English texts for reading a picture, and for playing with a photo.

import type { Size } from "../../core";
import type { Cause } from "../../core/cause";
import type { Doubt } from "../../core/pictures";

export default {
  fromPicture: "From a picture",
  byTaps: "Enter by taps",
  inputs: { scrambled: "Scrambled picture", finished: "Finished picture" },
  takePhoto: "Take a photo",
  cameras: {
    scrambled: "Take a photo of the scrambled puzzle",
    finished: "Take a photo of the finished puzzle",
  },
  removeFinished: "Remove the finished picture",
  invitation: "Choose, paste or drop a screenshot or photo of the puzzle. It stays on this device.",
  finishedHelps:
    "The tiles can show numbers, or pieces of a picture. For pieces, adding the finished picture helps.",
  reading: "Reading the picture…",
  unread: (cause: Cause): string => `The picture could not be read: ${cause.message}.`,
  noReader: "The picture reader could not be started. Check your connection.",
  retry: "Try again",
  misread: "Was the picture misread?",
  reopen: "Check the picture",
  copied: "The pieces are numbered by where they belong.",
  noFit: "These tiles make no picture. Enter their numbers.",
  copyNumbers: "Copy the numbers from the picture.",
  adjust: "Adjust the grid",
  noBoard: "No puzzle was found in this picture.",
  withoutBoard:
    "Try a closer picture, or show where the board is. For letters, add the finished picture.",
  retake: "Take the picture again, with the whole board in it.",
  placeCorners: "Place the corners",
  readPlaced: "Read the board",
  earlier: "Back to the earlier picture",
  dragCorners: "Drag the four handles to the board’s corners, and check the size.",
  sentences: (sentences: string[]): string => sentences.join(" "),
  readAs: ({ width, height }: Size): string => `Read as ${width}×${height}.`,
  doubts: {
    "cut-off": "The board may be cut off: is all of it in the picture?",
    size: "Check the size.",
    mirrored: "The picture is mirrored, so it was flipped back to match your puzzle.",
    "no-gap": "No gap was seen. Does your toy have a pocket, one extra cell outside the grid?",
    "logo-tile": "The gap looks like a tile. Does your puzzle have a pocket outside the grid?",
    "tile-in-pocket": "If the lone tile is in a pocket, slide it out and take another picture.",
    "second-board": "There is more than one board: is the grid on yours?",
    "finished-differs": "The finished picture does not match these tiles.",
    "poor-fit": "The pieces fit badly: check the corners.",
    layout: "The layout is uncertain: add the finished picture.",
    blank: "The gap is uncertain: tap the empty cell.",
  } satisfies Record<Exclude<Doubt, "tiles">, string>,
  checkNumbers: (doubtful: number): string => {
    if (doubtful === 0) return "Tap any number to correct it.";
    return doubtful === 1 ? "Check the marked number." : `Check the ${doubtful} marked numbers.`;
  },
  hasPocket: "It has a pocket",
  checkPieces: "Check the marked pieces, and tap two to swap them.",
  howToSwap: "Tap two pieces to swap them, or drag a corner.",
  remembered: "Matched to a finished picture from an earlier puzzle.",
  refuseRemembered: "Forget it",
  alreadySolved: "It looks solved already: check the finished picture.",
  unsolvable: "This cannot be solved as it was read. If two pieces are mixed up, tap both.",
  chosen: "Now tap the piece to swap it with.",
  markGap: "This is the gap",
  asRead: "Your puzzle now",
  assembled: "When solved",
  piece: (tile: number, row: number, column: number, doubtful: boolean): string =>
    `${tile ? `Piece ${tile}` : "Gap"}, row ${row}, column ${column}${doubtful ? ", in doubt" : ""}`,
  photo:
    "Your picture. Drag each handle to a corner of the board, or tap the handle and then the corner.",
  showWhole: "Show the whole picture",
  showClose: "Zoom in on the board",
  corners: ["Top left corner", "Top right corner", "Bottom right corner", "Bottom left corner"],
  photoPage: {
    introduction:
      "Your photo is cut into tiles, for every puzzle you play. It stays on this device.",
    hasPieces: "This puzzle has its own pieces. A photo that you choose appears on other puzzles.",
    choose: "Choose a photo",
    remove: "Remove the photo",
    storedTitle: "Pictures on this device",
    stored: (count: number): string => {
      if (count === 0) return "No pictures are stored.";
      const amount = count === 1 ? "1 picture is" : `${count} pictures are`;
      return `${amount} stored. The page keeps your photo, the picture that this puzzle was read from, and recent puzzles’ pieces and finished pictures.`;
    },
    deleteAll: "Delete all stored pictures",
  },
};
