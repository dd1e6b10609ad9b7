// Formats moves as text, in each notation of "Copy as text".

import { blankLetters, tileLetters } from "../core";
import { sharingTexts } from "../locales/sharing";
import { pusherOf, runsFrom } from "./runs";
import type { Timeline } from "./timeline";

export type Notation = keyof typeof sharingTexts.notations;

/** A formatter for each notation. Each writes up to `count` moves, starting at the cursor. */
export const WRITERS: Record<Notation, (timeline: Timeline, count: number) => string> = {
  words: (timeline, count) => sharingTexts.inWords(runsFrom(timeline, timeline.at, count)),
  numbers: (timeline, count) => runsFrom(timeline, timeline.at, count).map(pusherOf).join(" "),
  tileLetters: ({ moves, at }, count) => tileLetters(moves.slice(at, at + count)),
  blankLetters: ({ moves, at }, count) => blankLetters(moves.slice(at, at + count)),
};
