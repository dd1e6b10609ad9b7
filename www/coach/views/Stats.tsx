import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { countRuns } from "../../game/runs";
import { tileMoveOn } from "../../game/timeline";
import { useGame } from "../../game/views/context";
import { coachTexts } from "../../locales/coach";
import { Icon } from "../../ui/Icon";
import { useCoach } from "./context";
import "./coach.css";

const TICK_MILLISECONDS = 250;

/** The optional figures under the board. */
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
  const { session } = useGame();
  const coach = useCoach();
  const hint = coach.hints.report.value;
  if (!hint) return <p>{session.searching.value && coachTexts.waiting}</p>;
  return (
    <p>
      <strong>{coachTexts.left(hint.left, hint.proven)}</strong>
      {hint.options.map(({ move, left, proven }) => {
        const step = tileMoveOn(session.board.value, move);
        return (
          <span
            key={move}
            class="option"
            role="img"
            aria-label={coachTexts.option(step, left, proven)}
            data-nearer={left < hint.left || undefined}
          >
            {step.tile}
            <Icon name={move} />
            <b>{proven ? left : `≤${left}`}</b>
          </span>
        );
      })}
    </p>
  );
}

function Timer(): VNode {
  const { session } = useGame();
  const { stopwatch } = useCoach();
  const { moves, at } = session.timeline.value;
  const lap = stopwatch.lap.value;
  const now = useSignal(Date.now());
  useEffect(() => {
    if (!lap || lap.ended) return;
    const ticker = setInterval(() => {
      now.value = Date.now();
    }, TICK_MILLISECONDS);
    return () => clearInterval(ticker);
  }, [lap, now]);
  // A game that came by a link has no known starting time.
  const time = lap ? clock((lap.ended ?? now.value) - lap.began) : at === 0 ? clock(0) : "–:––";
  return (
    <p>
      <strong role="timer" aria-label={coachTexts.time}>
        {time}
      </strong>
      {coachTexts.counts(at, countRuns(moves.slice(0, at)))}
    </p>
  );
}

function clock(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
