// Prints a worksheet of boards, and its answer key on a page of its own.

import type { VNode } from "preact";
import type { Sheet } from "../../coach/worksheet";
import type { Dealt } from "../../core/search";
import { runsFrom } from "../../game/runs";
import { timelineOf } from "../../game/timeline";
import { texts } from "../../locales";
import { coachTexts } from "../../locales/coach";
import { PaperBoard } from "./PaperBoard";
import "./worksheet.css";

export function PrintedWorksheet({ goal, metric, boards }: Sheet): VNode {
  const words = coachTexts.worksheet;

  function tilesToMove({ board, moves = "" }: Dealt): string {
    const timeline = timelineOf({ start: board, goal, metric, moves, at: 0 });
    return runsFrom(timeline, 0, moves.length)
      .map((run) => run.labels.at(-1))
      .join(" ");
  }

  return (
    <>
      <section class="worksheet">
        <h1>{words.heading}</h1>
        <p class="name-line">{words.name}</p>
        <p>{words.task(metric)}</p>
        <div class="boards">
          <PaperBoard board={goal} caption={texts.goal} />
        </div>
        <div class="boards">
          {boards.map(({ board, distance = 0 }, index) => (
            <PaperBoard
              key={index}
              board={board}
              caption={`(${index + 1}) ${texts.moves(distance, metric)}`}
            />
          ))}
        </div>
      </section>
      <section class="answer-key">
        <h1>{words.key}</h1>
        <p>{words.aboutKey(metric)}</p>
        <ol>
          {boards.map((dealt, index) => (
            <li key={index}>
              <strong>{texts.moves(dealt.distance ?? 0, metric)}</strong> {tilesToMove(dealt)}
            </li>
          ))}
        </ol>
      </section>
    </>
  );
}
