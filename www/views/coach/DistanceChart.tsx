// The review's chart of the distance from the goal after each move. A tap goes to that move.

import type { VNode } from "preact";
import type { Slip } from "../../core/search";
import { texts } from "../../locales";
import { coachTexts } from "../../locales/coach";
import { useApp } from "../context";

/** A longer game is sampled, since no screen would show the difference. */
const MOST_POINTS = 400;
/** A tap within this many pixels of a slip means the slip. */
const REACH = 14;

interface Props {
  distances: number[];
  slips: Slip[];
}

/** Thins a list to about `MOST_POINTS` evenly spaced items, and keeps the last. */
function sampled<Item>(items: Item[]): Item[] {
  const stride = Math.ceil(items.length / MOST_POINTS);
  return items.filter((_, index) => index % stride === 0 || index === items.length - 1);
}

/**
 * Plots the moves left after each move. Keyboard users navigate with the slip list and the
 * scrubber.
 */
export function DistanceChart({ distances, slips }: Props): VNode {
  const app = useApp();
  const { coach } = app;
  const { count, madeAt } = coach.reviewedSteps.value;
  const { at: cursor, metric } = app.game.session.record.value;
  const status = app.game.session.status.value;
  const at = madeAt(cursor);
  const most = distances.reduce((one, other) => Math.max(one, other), 1);
  // A short game on a large board would be a flat line if the scale began at 0.
  const least = distances.reduce((one, other) => Math.min(one, other), most);
  const floor = Math.max(0, least - Math.ceil((most - least + 1) / 3));
  const x = (index: number): number => (100 * index) / count;
  const y = (index: number): number =>
    100 - (100 * ((distances[index] ?? 0) - floor)) / (most - floor);
  const line = sampled([...distances.keys()])
    .map((index) => `${x(index)},${y(index)}`)
    .join(" ");

  function onClick(event: MouseEvent): void {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const index = (count * (event.clientX - left)) / width;
    const offset = (slip: Slip): number => (Math.abs(slip.at + 1 - index) * width) / count;
    const [nearest] = slips
      .filter((slip) => offset(slip) <= REACH)
      .sort((one, other) => offset(one) - offset(other));
    if (nearest) app.visitSlip(nearest);
    else coach.goTo(Math.round(index));
  }

  return (
    <div class="distance-chart">
      <div class="caption">
        <span>{coachTexts.chartCaption[metric]}</span>
        <span role="status" aria-live="off">
          {status.kind === "solved" && texts.status.solved(status.made, metric)}
        </span>
      </div>
      <div class="scale" aria-hidden="true">
        <span>{most}</span>
        <span>{floor}</span>
      </div>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the list of slips is there for the keyboard. */}
      <svg
        role="img"
        aria-label={coachTexts.chart(distances[0] ?? 0, most, distances.at(-1) ?? 0)}
        onClick={onClick}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${line} ${x(distances.length - 1)},100`} />
          <polyline points={line} />
        </svg>
        <line x1={`${x(at)}%`} x2={`${x(at)}%`} y2="100%" />
        {sampled(slips).map((slip) => (
          <circle
            key={slip.at}
            cx={`${x(slip.at + 1)}%`}
            cy={`${y(slip.at + 1)}%`}
            r={slips.length > 20 ? 2.5 : 4.5}
            data-certain={slip.certain || undefined}
          />
        ))}
      </svg>
    </div>
  );
}
