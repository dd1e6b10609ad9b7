// A small drawing of a goal, abridged where the board is large.

import type { VNode } from "preact";
import type { Board } from "../core";
import { texts } from "../locales";

/** Beyond this side, numerals would be too small to read. */
const LARGEST_WHOLE_SIDE = 5;

/** Groups a side's lines as they are drawn: a long side shows its first two and its last, with one group for the rest. */
function abridged<Line>(lines: Line[]): Line[][] {
  if (lines.length <= LARGEST_WHOLE_SIDE) return lines.map((line) => [line]);
  return [lines.slice(0, 1), lines.slice(1, 2), lines.slice(2, -1), lines.slice(-1)];
}

export function GoalPicture({ goal: { width, height, tiles } }: { goal: Board }): VNode {
  const rows = Array.from({ length: height }, (_, row) =>
    tiles.slice(row * width, (row + 1) * width),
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
            <Place tiles={band.flatMap((row) => row.filter((_, at) => group.includes(at)))} />
          </g>
        )),
      )}
    </svg>
  );
}

/** One tile, or a mark for several that are left out: dots, or a ring if the blank is among them. */
function Place({ tiles }: { tiles: number[] }): VNode | null {
  const several = tiles.length > 1;
  if (tiles.includes(0)) return several ? <circle cx={5} cy={5} r={2.5} /> : null;
  const label = several ? "…" : String(tiles[0]);
  const size = Math.min(6.5, 11.5 / label.length);
  return (
    <>
      {!several && <rect x={0.4} y={0.4} width={9.2} height={9.2} rx={2} />}
      <text x={5} y={several ? 5.5 : 5 + 0.37 * size} font-size={size}>
        {label}
      </text>
    </>
  );
}
