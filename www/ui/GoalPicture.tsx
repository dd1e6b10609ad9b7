// A small drawing of a goal, abridged where the board is large.

import type { VNode } from "preact";
import type { Board } from "../core";
import { ANY, GAP, labelsOn, WALL } from "../game/labels";
import { texts } from "../locales";
import { PAINTS } from "./paints";

/** Beyond this side, numerals would be too small to read. */
const LARGEST_WHOLE_SIDE = 5;

/**
 * Groups a side's lines as they are drawn: a long side shows its first two and its last, with one
 * group for the rest.
 */
function abridged<Line>(lines: Line[]): Line[][] {
  if (lines.length <= LARGEST_WHOLE_SIDE) return lines.map((line) => [line]);
  return [lines.slice(0, 1), lines.slice(1, 2), lines.slice(2, -1), lines.slice(-1)];
}

export function GoalPicture({ goal }: { goal: Board }): VNode {
  const { width, height } = goal;
  const labels = labelsOn(goal);
  const rows = Array.from({ length: height }, (_, row) =>
    labels.slice(row * width, (row + 1) * width),
  );
  const bands = abridged(rows);
  const columns = abridged(Array.from({ length: width }, (_, column) => column));
  return (
    <svg
      class="goal-picture"
      viewBox={`0 0 ${columns.length * 10} ${bands.length * 10}`}
      role="img"
      aria-label={texts.goalPicture(rows)}
    >
      {bands.map((band, y) =>
        columns.map((group, x) => (
          <g key={`${x} ${y}`} transform={`translate(${x * 10} ${y * 10})`}>
            <Place labels={band.flatMap((row) => row.filter((_, at) => group.includes(at)))} />
          </g>
        )),
      )}
    </svg>
  );
}

/**
 * One tile, or a mark for several that are left out: dots, or a ring if the blank is among them.
 */
function Place({ labels }: { labels: string[] }): VNode | null {
  const several = labels.length > 1;
  if (labels.includes(GAP)) return several ? <circle cx={5} cy={5} r={2.5} /> : null;
  const label = several ? "…" : (labels[0] ?? "");
  if (label === WALL) return <path d="M3 3l4 4m0-4l-4 4" />;
  if (label === ANY) return <circle cx={5} cy={5} r={0.6} />;
  const paint = PAINTS.get(label);
  const text = paint ? texts.tileName(label).charAt(0) : label;
  const size = Math.min(6.5, 11.5 / text.length);
  return (
    <>
      {!several && <rect x={0.4} y={0.4} width={9.2} height={9.2} rx={2} style={{ fill: paint }} />}
      <text
        x={5}
        y={several ? 5.5 : 5 + 0.37 * size}
        font-size={size}
        style={paint && { fill: "#14191b" }}
      >
        {text}
      </text>
    </>
  );
}
