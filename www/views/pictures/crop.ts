// The part of a picture that its close-up shows.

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
