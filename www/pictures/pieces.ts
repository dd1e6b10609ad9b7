// Cuts a picture into the pieces of its board, and assembles them into the finished picture.

import type { Placement } from "../core/pictures";
import { canvasOf, drawn } from "./decode";
import { blobOf, type StoredImage } from "./image-store";
import { pictureWorker } from "./remote";

/** The longer side of the board that the pieces make, in pixels. */
const BOARD_PIXELS = 960;

/** The pieces in their scrambled places, straightened and without gaps. */
export interface Pieces {
  placement: Placement;
  canvas: HTMLCanvasElement;
  url: string;
}

export async function pixelsOf(image: StoredImage): Promise<ImageData> {
  return drawn(await createImageBitmap(image.blob), image).getImageData(
    0,
    0,
    image.width,
    image.height,
  );
}

/** A smaller copy of an image, with no side longer than this. */
export async function scaledDown(
  { blob, width, height }: StoredImage,
  side: number,
): Promise<HTMLCanvasElement> {
  const scale = Math.min(1, side / Math.max(width, height));
  const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  return drawn(await createImageBitmap(blob), size).canvas;
}

/** Cuts the cells under `placement` out of an image, and lays them out as a straight grid. */
export async function cut(
  image: ImageData,
  placement: Placement,
  areNumbers: boolean,
): Promise<Pieces> {
  const side = Math.floor(BOARD_PIXELS / Math.max(placement.width, placement.height));
  const [width, height] = [placement.width * side, placement.height * side];
  const pixels = new Uint8ClampedArray(
    await pictureWorker.call((tasks) => tasks.cutPieces(image, placement, side, areNumbers)),
  );
  const context = canvasOf({ width, height });
  context.putImageData(new ImageData(pixels, width, height), 0, 0);
  const { canvas } = context;
  return { placement, canvas, url: URL.createObjectURL(blobOf(canvas, "image/jpeg")) };
}

/** The picture that the pieces make when each is at its home. */
export function assemble(
  { canvas, placement: { width } }: Pieces,
  homes: number[],
): HTMLCanvasElement {
  const side = canvas.width / width;
  const corner = (cell: number): [number, number] => [
    (cell % width) * side,
    Math.floor(cell / width) * side,
  ];
  const context = canvasOf(canvas);
  for (const [cell, home] of homes.entries())
    context.drawImage(canvas, ...corner(cell), side, side, ...corner(home), side, side);
  return context.canvas;
}
