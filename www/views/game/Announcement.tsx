// Tells a screen reader the move to make, or else the one just made.

import type { VNode } from "preact";
import type { App } from "../../app/app";
import { pieceMoveOn } from "../../game/runs";
import { tileMovesFrom } from "../../game/timeline";
import { texts } from "../../locales";
import { useApp } from "../context";

function wordsFor({ game, marks, suggestion }: App): string {
  const timeline = game.session.timeline.value;
  const hasPieces = game.tileImages.pieces.value !== undefined;
  const { run } = marks.value;
  if (run) {
    const move = hasPieces
      ? texts.pieceInstruction(pieceMoveOn(timeline.board, run), timeline.metric)
      : texts.nextUp(run, timeline.metric);
    const { certain, insteadOf } = suggestion.value ?? {};
    return certain === undefined ? move : `${move}. ${texts.suggestion(certain, insteadOf)}`;
  }
  const [last] = timeline.at === 0 ? [] : tileMovesFrom(timeline, timeline.at - 1, 1);
  if (!last) return "";
  return hasPieces ? texts.pieceSlid(last.direction) : texts.slid(last);
}

export function Announcement(): VNode {
  const app = useApp();
  // A replay is too quick to read out, and a lesson announces its own words.
  const isSilent = app.game.playback.playing.value || app.lesson.value !== undefined;
  return (
    <p class="visually-hidden" aria-live="polite">
      {!isSilent && wordsFor(app)}
    </p>
  );
}
