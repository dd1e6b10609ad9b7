import type { VNode } from "preact";
import { useEffect, useMemo, useReducer } from "preact/hooks";
import { lengthOf, pusherOf, runOn } from "../../game/runs";
import { coachTexts } from "../../locales/coach";
import { Icon } from "../../ui/Icon";
import { useGame } from "../game/context";
import { TileName } from "../game/TileName";
import { clock, pace } from "./clock";
import { useCoach } from "./context";
import "./coach.css";

const TICK_MILLISECONDS = 70;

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
  const { session, tileImages } = useGame();
  const coach = useCoach();
  const hint = coach.hints.report.value;
  if (!hint) return <p>{session.searching.value && coachTexts.waiting}</p>;
  return (
    <p>
      <strong>{coachTexts.left(hint.left, hint.proven)}</strong>
      {hint.options.map(({ moves, left, proven }) => {
        const run = runOn(session.board.value, moves);
        const [tile, { direction }] = [pusherOf(run), run];
        return (
          <span
            key={moves}
            class="option"
            role="img"
            aria-label={coachTexts.option(
              tileImages.pieces.value ? { direction } : { tile, direction },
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
  const { stopwatch, timeline } = useGame().session;
  const { moves, at, time: taken } = timeline.value;
  const taps = useMemo(() => lengthOf(moves.slice(0, at), "multi"), [moves, at]);
  const running = stopwatch.running.value;
  const [, redraw] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const ticker = running ? setInterval(redraw, TICK_MILLISECONDS) : undefined;
    return () => clearInterval(ticker);
  }, [running]);
  // A game that came by a link has no known starting time.
  const milliseconds = at === 0 ? 0 : (stopwatch.read() ?? taken);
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
