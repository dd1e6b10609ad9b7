// The reducer's steps for pictures: making a reading the draft's source, and recording the user's
// edits.

import type { Size } from "../core";
import type { PictureReading } from "../core/pictures";
import { sameBoard, sameSize } from "../game/boards";
import { boardsOf } from "../pictures/arrangement";
import { fitsBadly, openDoubts, showsNoBoard } from "../pictures/doubts";
import type { PictureDraft, ReadPicture, ReadPieces } from "../pictures/draft";
import { mended, withTyped } from "../pictures/numbers";
import { isAdjusted, placementOf, sourceOf, withReading, withSize } from "../pictures/transitions";
import { resized } from "./board-input";
import { type BoardInput, type Draft, inputOf, type ParsedText } from "./draft";

/** Returns the picture in view: the pending one, or else the one that the board came from. */
export function pictureOf({ pending, source, step }: Draft): PictureDraft | undefined {
  if (step === "variant") return undefined;
  return pending ?? (source.kind === "picture" ? source.picture : undefined);
}

/** Returns the pieces that the puzzle in view is made of, if it is made of pieces. */
export function piecesInUse(draft: Draft): ReadPieces | undefined {
  const picture = pictureOf(draft);
  if (picture?.kind !== "pieces") return undefined;
  return draft.step === "picture" || !draft.pending ? picture : undefined;
}

/**
 * Replaces the picture in view. A usable reading becomes the source, and anything else is pending.
 */
export function withPicture(draft: Draft, picture: PictureDraft): Draft {
  if (picture.kind === "numbers" || (picture.kind === "pieces" && !fitsBadly(picture)))
    return withBoardOf(draft, picture);
  const size = placementOf(picture) ?? draft.board;
  return { ...draft, pending: picture, board: resized(draft.board, size) };
}

/** Makes a picture the draft's source, and fills the grid with its board. */
function withBoardOf(draft: Draft, picture: ReadPicture): Draft {
  const { source } = draft;
  if (picture.kind === "pieces") {
    const { start } = boardsOf(picture.arrangement, picture.source.grid.placement);
    const board = inputOf(start);
    return {
      ...draft,
      source: { kind: "picture", picture },
      board,
      pending: undefined,
      lastGoal: "source",
    };
  }
  // Another reading of the same image is still a correction of the same puzzle.
  const isSameImage =
    source.kind === "picture" && source.picture.source.scrambled === picture.source.scrambled;
  const { width, height } = picture.placement;
  return {
    ...draft,
    source: { kind: "picture", picture, original: isSameImage ? source.original : undefined },
    board: inputOf({ width, height, tiles: picture.tiles }),
    pending: undefined,
  };
}

/**
 * Applies a new reading of the picture in view, and goes to the step where its doubts can be
 * settled.
 */
export function withPictureRead(draft: Draft, reading: PictureReading, remembered?: string): Draft {
  const source = sourceOf(pictureOf(draft));
  if (!source) return draft;
  const picture = withReading(source, reading, remembered);
  const next = withFinishedNumbers(withPicture(draft, picture), reading);
  const isNumbers = picture.kind === "numbers";
  if (isAdjusted(source) || (draft.step !== "picture" && isNumbers)) return next;
  // Doubtful numbers are corrected on the pad. Any other doubt needs the picture in view.
  const needsPad = isNumbers && openDoubts(picture).every((doubt) => doubt === "tiles");
  return { ...next, step: needsPad ? "board" : "picture" };
}

/** Makes the numbers that were read from the finished picture, if any, the goal of the board. */
function withFinishedNumbers(draft: Draft, { faces, board, goal }: PictureReading): Draft {
  if (faces !== "numbers" || !goal || draft.source.kind !== "picture") return draft;
  const original = { board, goal, goalHolds: "while-similar" } as const;
  return { ...draft, source: { ...draft.source, original }, lastGoal: "source" };
}

/**
 * If a picture shows several boards, returns them in the form of a parsed text, so that the user
 * chooses the start and the goal in the same way. Returns undefined if the likeliest board has
 * doubts of its own, which must be checked against the picture.
 */
export function boardsToChooseFrom({
  board,
  boards,
  doubts,
}: PictureReading): ParsedText | undefined {
  // Ignore "mirrored": such a picture is read just as reliably, and the chooser shows its boards
  // unmirrored.
  const hasOwnDoubts = doubts.some((doubt) => doubt !== "second-board" && doubt !== "mirrored");
  if (boards.length < 2 || hasOwnDoubts) return undefined;
  const picked = boards.findIndex((each) => sameBoard(each, board));
  const isPair = boards.length === 2 && boards.every((each) => sameSize(each, board));
  const doubt = { kind: "Roles", boards: boards.length } as const;
  return {
    boards: boards.map((each) => ({ board: each, doubt })),
    count: boards.length,
    picked,
    pickedGoal: isPair ? 1 - picked : undefined,
    rolesInDoubt: true,
  };
}

/** Drops the pending picture, and goes back to the reading that the board came from. */
export function withEarlierPicture(draft: Draft): Draft {
  const { source } = draft;
  return source.kind === "picture" ? withBoardOf(draft, source.picture) : draft;
}

/**
 * Records the user's edit in the picture's state, so that it survives if the picture is read again.
 */
export function withEditNoted(draft: Draft, after: BoardInput): Draft {
  const { source, pending, board: before } = draft;
  if (pending) return { ...draft, pending: withTyped(pending, before, after) };
  if (source.kind !== "picture" || source.picture.kind !== "numbers") return draft;
  return { ...draft, source: { ...source, picture: mended(source.picture, before, after) } };
}

/** Marks the picture in view as pending at another size, so that it is read again. */
export function withPictureResized(draft: Draft, size: Size): Draft {
  const picture = pictureOf(draft);
  if (!picture || sameSize(size, draft.board)) return draft;
  // Do not retry an unreadable picture while the user is typing its numbers in by hand.
  const isCopying = draft.step !== "picture" && showsNoBoard(picture) && !sourceOf(picture)?.grid;
  return isCopying ? draft : { ...draft, pending: withSize(picture, size) };
}
