// Formats moves as text, in each notation of "Copy as text".

import { type Board, blankLetters, tileLetters } from "../core";
import { sharingTexts } from "../locales/sharing";
import { hasTwin, labelOf, WALL } from "./labels";
import { runsFrom } from "./runs";
import type { Timeline } from "./timeline";

export type Notation = keyof typeof sharingTexts.notations;

/** A formatter for each notation. Each writes up to `count` moves, starting at the cursor. */
export const WRITERS: Record<Notation, (timeline: Timeline, count: number) => string> = {
  words: (timeline, count) => sharingTexts.inWords(runsFrom(timeline, timeline.at, count)),
  numbers: (timeline, count) =>
    runsFrom(timeline, timeline.at, count)
      .map(({ labels }) => labels.at(-1))
      .join(" "),
  tileLetters: ({ moves, at }, count) => tileLetters(moves.slice(at, at + count)),
  blankLetters: ({ moves, at }, count) => blankLetters(moves.slice(at, at + count)),
};

/**
 * Returns the notations that can describe moves on this board. "numbers" is left out if the board
 * has identical tiles, because a label would not say which of them moves.
 */
export function notationsFor(board: Board): Notation[] {
  const hasTwins = board.tiles.some(
    (tile) => labelOf(board, tile) !== WALL && hasTwin(board, tile),
  );
  const all = Object.keys(WRITERS) as Notation[];
  return all.filter((notation) => notation !== "numbers" || !hasTwins);
}
