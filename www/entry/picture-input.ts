import type { PictureReading } from "../core/pictures";
import type { GameState } from "../game/state";
import { openDoubts } from "../pictures/doubts";
import type { PictureDraft } from "../pictures/draft";
import { placementOf, sourceOf, withReading, withScrambled } from "../pictures/transitions";
import { resized, withoutFailure } from "./board-input";
import { type Draft, inputOf } from "./draft";
import { forAnotherPuzzle, withBoard } from "./new-board";

/** Nothing is replaced yet, since the image may hold no board. */
export function withImage(draft: Draft, id: string): Draft {
  const { picture } = draft;
  return {
    ...draft,
    board: withoutFailure(draft.board),
    step: "picture",
    // A second picture may be of another size, whatever was chosen for the first.
    sizeChosen: draft.sizeChosen && !sourceOf(picture),
    picture: withScrambled(picture, id),
    pictureSetAside: placementOf(picture) ? picture : draft.pictureSetAside,
  };
}

/** The board takes the size that the picture shows, and its numbers if it has any. */
function withPicture(draft: Draft, picture: PictureDraft, game: GameState): Draft {
  const { width, height } = placementOf(picture) ?? draft.board;
  const board =
    picture.kind === "numbers"
      ? inputOf({ width, height, tiles: picture.tiles })
      : resized(draft.board, { width, height });
  return { ...withBoard(draft, board, game), picture, pictureSetAside: undefined };
}

export function withPictureRead(draft: Draft, reading: PictureReading, game: GameState): Draft {
  const source = sourceOf(draft.picture);
  if (!source) return draft;
  const picture = withReading(source, reading);
  const isFirst = !source.adjusted && !source.grid;
  const isNumbers = picture.kind === "numbers";
  const next = withPicture(
    isFirst || isNumbers ? forAnotherPuzzle(draft, game) : draft,
    picture,
    game,
  );
  if (source.adjusted || (draft.step !== "picture" && isNumbers)) return next;
  // Doubtful numbers are mended on the pad. Any other doubt needs the picture in view.
  const needsPad = isNumbers && openDoubts(picture).every((doubt) => doubt === "tiles");
  return { ...next, step: needsPad ? "board" : "picture" };
}

/** Goes back to the reading that a picture with no board displaced. */
export function withEarlierPicture(draft: Draft, game: GameState): Draft {
  const picture = draft.pictureSetAside;
  return picture ? { ...withPicture(draft, picture, game), step: "picture" } : draft;
}
