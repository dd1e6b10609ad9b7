// Builds the prompt that tells the user how a picture was read, and what to check next.

import { canReach, type Size } from "../../core";
import { labelsForPieces } from "../../entry/identical-pieces";
import { pictureTexts } from "../../locales/pictures";
import { boardsOf } from "../../pictures/arrangement";
import { isAssembled, openDoubts, showsNoBoard } from "../../pictures/doubts";
import type { PictureDraft, ReadNumbers, ReadPieces } from "../../pictures/draft";

/** The size that was read, and a sentence for each doubt about the board as a whole. */
export function findings(picture: ReadNumbers | ReadPieces): string[] {
  const open = openDoubts(picture).filter((doubt) => doubt !== "tiles");
  // A phone has little room, and the finished picture would settle the gap as well as the layout.
  const doubts = open.includes("layout") ? open.filter((doubt) => doubt !== "blank") : open;
  return [
    pictureTexts.readAs(picture.source.grid.placement),
    ...doubts.map((doubt) => pictureTexts.doubts[doubt]),
  ];
}

function aboutPieces(picture: ReadPieces, size: Size): string[] {
  const { arrangement } = picture;
  const { start, goal } = boardsOf(arrangement, size);
  const said = findings(picture);
  // Do not ask about single pieces while the layout of the whole picture is in doubt.
  if (picture.doubts.includes("layout") && !picture.source.corrections) return said;
  if (isAssembled(picture)) return [...said, pictureTexts.alreadySolved];
  // A board with identical pieces is always solvable: swapping two of them flips the parity.
  const hasIdentical = labelsForPieces(start, arrangement.identical ?? []) !== undefined;
  if (!hasIdentical && !canReach(start, goal)) return [...said, pictureTexts.unsolvable];
  if (arrangement.doubtful.length > 0) return [...said, pictureTexts.checkPieces];
  // A phone has room for the general advice only where there is nothing else to say.
  return said.length === 1 ? [...said, pictureTexts.howToSwap] : said;
}

/** What became of the picture, and what to check or do next. */
export function promptFor(picture: PictureDraft | undefined, size: Size): string {
  switch (picture?.kind) {
    case "pieces":
      return pictureTexts.sentences(aboutPieces(picture, size));
    case "numbers":
      return pictureTexts.sentences([
        ...findings(picture),
        pictureTexts.checkNumbers(picture.doubtful.length),
      ]);
    case "placing":
      return pictureTexts.dragCorners;
    case "failed":
      if (picture.cause.fault?.kind === "CutOff") return pictureTexts.retake;
      if (!showsNoBoard(picture)) return "";
      return picture.source.grid ? pictureTexts.dragCorners : pictureTexts.withoutBoard;
    case "unread":
      return pictureTexts.reading;
    default:
      return pictureTexts.finishedHelps;
  }
}
