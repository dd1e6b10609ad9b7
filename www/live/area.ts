// The part of a shared screen that the user has selected. Lengths are fractions of the frame's
// size.

import type { Size } from "../core";

export interface Spot {
  x: number;
  y: number;
}

export interface Area extends Spot, Size {}

export const WHOLE_FRAME: Area = { x: 0, y: 0, width: 1, height: 1 };

/** A drag with a width or height below this fraction counts as a tap. */
const SHORTEST_DRAG = 0.05;

/** What a tap selects: enough for a game in a window, without most of what lies beside it. */
const TAPPED: Size = { width: 0.45, height: 0.75 };

const clamped = (value: number, most: number): number => Math.min(Math.max(value, 0), most);

/** Returns an area centred on a spot, and shifted if necessary to lie within the frame. */
export function areaAround({ x, y }: Spot, { width, height }: Size = TAPPED): Area {
  return {
    x: clamped(x - width / 2, 1 - width),
    y: clamped(y - height / 2, 1 - height),
    width,
    height,
  };
}

/** The area between the two ends of a drag, or around a tap. */
export function areaBetween(from: Spot, to: Spot): Area {
  const [x, y] = [clamped(to.x, 1), clamped(to.y, 1)];
  const size = { width: Math.abs(x - from.x), height: Math.abs(y - from.y) };
  const middle = { x: (from.x + x) / 2, y: (from.y + y) / 2 };
  return areaAround(middle, Math.min(size.width, size.height) < SHORTEST_DRAG ? TAPPED : size);
}

/** Returns an area's left, top, width and height in a video's pixels. */
export function pixelsIn(area: Area, video: HTMLVideoElement): [number, number, number, number] {
  return [
    Math.floor(area.x * video.videoWidth),
    Math.floor(area.y * video.videoHeight),
    Math.max(1, Math.floor(area.width * video.videoWidth)),
    Math.max(1, Math.floor(area.height * video.videoHeight)),
  ];
}
