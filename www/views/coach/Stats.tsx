// The optional figures under the board: the moves left, and the timer with its counts.

import type { VNode } from "preact";
import { useEffect, useMemo, useReducer } from "preact/hooks";
import { pusherOf, runOn } from "../../game/runs";
import { movesMade } from "../../game/status";
import { coachTexts } from "../../locales/coach";
import { Icon } from "../../ui/Icon";
import { useCoach, useGame } from "../context";
import { TileName } from "../game/TileName";
import { clock, pace } from "./clock";
import "./coach.css";

const TICK_MILLISECONDS = 70;

export function Stats(): VNode {
  const { readOut, timer } = useGame().settings.value;
  return (
    <div class="stats">
      {readOut && <ReadOut />}
      {timer && <Timer />}
    </div>
  );
}

function ReadOut(): VNode {
  const { session, tileImages } = useGame();
  const coach = useCoach();
  const hint = coach.hints.report.value;
  if (!hint) return <p>{session.searching.value && coachTexts.waiting}</p>;
  return (
    <p>
      <strong>{coachTexts.left(hint.left, hint.proven, session.metric.value)}</strong>
      {hint.options.map(({ moves, left, proven }) => {
        const run = runOn(session.board.value, moves);
        const tile = pusherOf(run);
        const { direction } = run;
        return (
          <span
            key={moves}
            class="option"
            role="img"
            aria-label={coachTexts.option(
              tileImages.pieces.value ? { direction } : { label: run.labels.at(-1), direction },
              left,
              proven,
              session.metric.value,
            )}
            data-nearer={left < hint.left || undefined}
          >
            <TileName tile={tile} />
            <Icon name={direction} />
            <b>{proven ? left : `≤${left}`}</b>
          </span>
        );
      })}
    </p>
  );
}

function Timer(): VNode {
  const { stopwatch, timeline, attempt } = useGame().session;
  const { at } = timeline.value;
  const taps = useMemo(() => movesMade({ ...timeline.value, metric: "multi" }), [timeline.value]);
  const running = stopwatch.running.value;
  const [, redraw] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const ticker = running ? setInterval(redraw, TICK_MILLISECONDS) : undefined;
    return () => clearInterval(ticker);
  }, [running]);
  // A game that came by a link has no known starting time.
  const milliseconds = at === 0 ? 0 : (stopwatch.read() ?? attempt.value.milliseconds);
  const time = milliseconds === undefined ? "–:––.––" : clock(milliseconds);
  return (
    <p>
      <strong role="timer" aria-label={coachTexts.time}>
        {time}
      </strong>
      {coachTexts.counts(at, taps, pace(at, milliseconds))}
    </p>
  );
}
