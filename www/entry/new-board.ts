import { sameSize } from "../game/boards";
import type { GameState } from "../game/state";
import { showsNoBoard } from "../pictures/doubts";
import type { PictureDraft } from "../pictures/draft";
import { withTyped } from "../pictures/numbers";
import { sourceOf, withSize } from "../pictures/transitions";
import type { BoardInput, Draft } from "./draft";
import { withGoalFor, withGoalOfPuzzle } from "./goal-input";
import { goalInText } from "./text-input";

/** Ends a goal that came with the link or the picture that is now being replaced. */
export function forAnotherPuzzle(draft: Draft, game: GameState): Draft {
  return draft.goalOrigin === "puzzle" && !draft.correcting
    ? withGoalFor(draft, draft.board, game.settings)
    : draft;
}

/** Replaces a goal that a text brought. A board under correction gets its own goal back with its own size. */
export function withGoalAfresh(draft: Draft, game: GameState): Draft {
  const { session, settings } = game;
  const next = withGoalFor(draft, draft.board, settings);
  const isBack = draft.correcting && sameSize(draft.board, session.goal.value);
  return isBack && next.goalOrigin === "preferred"
    ? withGoalOfPuzzle(next, session.goal.value)
    : next;
}

function pictureBeside(
  { picture, step, board: before }: Draft,
  board: BoardInput,
): PictureDraft | undefined {
  if (!picture || board.cells === before.cells) return picture;
  if (sameSize(board, before)) {
    if (!board.fromText) return withTyped(picture, before, board);
    return picture.kind === "numbers" ? undefined : picture;
  }
  if (step === "picture") return withSize(picture, board);
  // A pasted board of another size is not the one in the picture.
  if (board.reading) return undefined;
  // The user who copies from a picture that could not be read is not interrupted by another try.
  return showsNoBoard(picture) && !sourceOf(picture)?.grid ? picture : withSize(picture, board);
}

/** The goal and the picture follow the board: to a new size, or to the goal of a pasted text. */
export function withBoard(before: Draft, board: BoardInput, game: GameState): Draft {
  const draft = { ...before, board, picture: pictureBeside(before, board) };
  const isNewText = board.fromText && board.cells !== before.board.cells;
  const brought = isNewText && goalInText(board);
  if (brought) return withGoalOfPuzzle(draft, brought);
  if (!sameSize(board, draft.goal) && board.cells !== before.board.cells)
    return withGoalAfresh(draft, game);
  const isReplaced = isNewText || board.cells.every((tile) => tile === null);
  return isReplaced && draft.goalOrigin === "puzzle" ? withGoalAfresh(draft, game) : draft;
}
