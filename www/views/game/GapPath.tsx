// The line on the board that shows where the gap goes in the next few moves.

import type { VNode } from "preact";
import type { Size } from "../../core";

interface Props {
  size: Size;
  /** The cells that the gap visits, beginning with the one that it is in. */
  cells: number[];
  /** On a photo the line has a halo. On plain tiles it breaks around each numeral. */
  onPhoto: boolean;
}

interface Point {
  x: number;
  y: number;
}

/** These lengths are in cells. */
const ARROWHEAD = 0.09;
const NUMERAL_RADIUS = 0.32;

/** The point at `distance` from `from`, on the way to `to`. */
function towards(from: Point, to: Point, distance: number): Point {
  return {
    x: from.x + Math.sign(to.x - from.x) * distance,
    y: from.y + Math.sign(to.y - from.y) * distance,
  };
}

const polyline = (points: Point[]): string => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;

/**
 * Tiles travel against the gap, so the arrowhead lies in the gap and points the way that they
 * slide.
 */
function arrowhead(gap: Point, first: Point): Point[] {
  const base = towards(gap, first, ARROWHEAD);
  const [across, down] = [base.y - gap.y, base.x - gap.x];
  return [{ x: base.x + across, y: base.y + down }, gap, { x: base.x - across, y: base.y - down }];
}

/** Fills in the cells that the gap jumps over when a whole run of tiles slides. */
function everyCell(stops: number[], width: number): number[] {
  const cells = stops.slice(0, 1);
  for (const stop of stops) {
    let cell = cells.at(-1) ?? stop;
    const step = Math.sign(stop - cell) * (Math.abs(stop - cell) < width ? 1 : width);
    while (Math.sign(stop - cell) * step > 0) {
      cell += step;
      cells.push(cell);
    }
  }
  return cells;
}

export function GapPath({ size: { width, height }, cells, onPhoto }: Props): VNode | null {
  const centres = everyCell(cells, width).map((cell) => ({
    x: (cell % width) + 0.5,
    y: Math.floor(cell / width) + 0.5,
  }));
  const [gap, first] = centres;
  if (!gap || !first) return null;

  const clearance = onPhoto ? 0 : NUMERAL_RADIUS;
  let drawing = polyline(arrowhead(gap, first));
  for (const [index, to] of centres.entries()) {
    const from = centres[index - 1];
    if (!from) continue;
    const start = from === gap ? gap : towards(from, to, clearance);
    drawing += polyline([start, towards(to, from, clearance)]);
  }

  return (
    <svg key={drawing} class="gap-path" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {onPhoto && <path class="halo" d={drawing} />}
      <path d={drawing} />
    </svg>
  );
}
