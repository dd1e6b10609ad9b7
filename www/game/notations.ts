import { blankLetters, tileLetters } from "../core";
import { sharingTexts } from "../locales/sharing";
import { runsAhead } from "./runs";
import { type Timeline, tileMovesFrom } from "./timeline";

export type Notation = keyof typeof sharingTexts.notations;

/** Each writes up to `count` moves from the cursor on. */
export const WRITERS: Record<Notation, (timeline: Timeline, count: number) => string> = {
  words: (timeline, count) => sharingTexts.inWords(runsAhead(timeline, count, false)),
  numbers: (timeline, count) =>
    tileMovesFrom(timeline, timeline.at, count)
      .map(({ tile }) => tile)
      .join(" "),
  tileLetters: ({ moves, at }, count) => tileLetters(moves.slice(at, at + count)),
  blankLetters: ({ moves, at }, count) => blankLetters(moves.slice(at, at + count)),
};
