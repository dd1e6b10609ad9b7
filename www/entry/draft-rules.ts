import { type Game, namedGoal, type Size } from "../core";
import { sameSize } from "../game/boards";
import type { PictureDraft } from "../pictures/draft";
import { type BoardInput, type Draft, inputOf } from "./draft";

export function linkedGame({ reading }: BoardInput): Game | undefined {
  return reading?.kind === "read" ? reading.game : undefined;
}

/** Clears what came of reading the picture, so that it is read again. */
export function withoutOutcome(picture: PictureDraft | undefined): PictureDraft {
  return { ...picture, arrangement: undefined, failure: undefined };
}

/** Corners that the user placed are kept, and others are sought anew. */
function pictureAt({ width, height }: Size, picture: PictureDraft): PictureDraft {
  const { dragged, placement } = picture;
  return {
    ...withoutOutcome(picture),
    adjusted: picture.scrambled !== undefined,
    placement: dragged && placement ? { ...placement, width, height } : undefined,
  };
}

/** The goal and the picture follow the board: to a new size, or to the goal of a pasted link. */
export function withBoard(before: Draft, board: BoardInput): Draft {
  const { picture } = before;
  // A pasted board of another size is not the one in the picture.
  const stale = picture && !sameSize(board, before.board);
  const draft = stale
    ? { ...before, picture: board.reading ? undefined : pictureAt(board, picture) }
    : before;
  const linked = board.reading !== draft.board.reading && linkedGame(board);
  if (linked) return { ...draft, board, goal: inputOf(linked.goal) };
  if (sameSize(board, draft.goal)) return { ...draft, board };
  return { ...draft, board, goal: inputOf(namedGoal(draft.goalName, board.width, board.height)) };
}
