import type { Size } from "../../core";

export interface Box extends Size {
  x: number;
  y: number;
}

/** How much of the board's extent is shown around it, for room to drag a corner. */
const MARGIN = 0.16;

/** The part of an image around four corners. */
export function boxAround(corners: number[], image: Size): Box {
  const span = (axis: number, limit: number): [number, number] => {
    const values = corners.filter((_, index) => index % 2 === axis);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const margin = MARGIN * Math.max(high - low, limit / 4);
    const from = Math.max(0, low - margin);
    return [from, Math.min(limit, high + margin) - from];
  };
  const [[x, width], [y, height]] = [span(0, image.width), span(1, image.height)];
  return { x, y, width, height };
}

/** The lines between a board's cells, in perspective, as an SVG path. */
export function gridPath(corners: number[], { width, height }: Size): string {
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0, x2 = 0, y2 = 0, x3 = 0, y3 = 0] = corners;
  // The projective map from the unit square weighs the corners beside the first by these.
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2) || 1;
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const across = (skewX * (y3 - y2) - (x3 - x2) * skewY) / area;
  const down = ((x1 - x2) * skewY - skewX * (y1 - y2)) / area;
  const point = (u: number, v: number): string => {
    const [right, below] = [u * (1 + across), v * (1 + down)];
    const [first, sum] = [1 - u - v, 1 + across * u + down * v || 1];
    return `${(first * x0 + right * x1 + below * x3) / sum} ${(first * y0 + right * y1 + below * y3) / sum}`;
  };
  const lines = (count: number, line: (share: number) => string): string =>
    Array.from({ length: count + 1 }, (_, index) => line(index / count)).join("");
  return (
    lines(width, (u) => `M${point(u, 0)}L${point(u, 1)}`) +
    lines(height, (v) => `M${point(0, v)}L${point(1, v)}`)
  );
}
