// The picture worker's tasks for watching a screen or a camera. live/watch.ts calls them for each
// frame.

import type { Board, Size } from "../core";
import { type Sight, Watcher } from "../core/pictures";

let watcher: Watcher | undefined;
let context: OffscreenCanvasRenderingContext2D | null = null;

export function startWatching(remembered: ImageData[], expected: Board | undefined): void {
  stopWatching();
  watcher = new Watcher(remembered, expected);
}

/** Frees the watcher, with its last frame and everything that it has learned. */
export function stopWatching(): void {
  watcher?.free();
  watcher = undefined;
  context = null;
}

export function remember(finished: ImageData): void {
  watcher?.remember(finished);
}

/**
 * Scales a frame to this size and reads it. Returns its pixels only if there are pieces to cut out.
 */
export function see(
  frame: ImageBitmap,
  { width, height }: Size,
  own: Board[],
): { sight: Sight; pixels?: ImageData } {
  if (context?.canvas.width !== width || context.canvas.height !== height)
    context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("no canvas");
  // Without this, scaling down skips pixels, and the thin strokes of digits break up.
  context.imageSmoothingQuality = "high";
  context.drawImage(frame, 0, 0, width, height);
  frame.close();
  const pixels = context.getImageData(0, 0, width, height);
  const sight = watcher?.see(pixels, own) ?? { kind: "nothing" };
  return sight.kind === "found" && sight.reading.faces === "pieces" ? { sight, pixels } : { sight };
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
