// Decodes an image file onto a canvas, or says what is wrong with the file.

import { pictureExtent, type Size } from "../core";
import { causeOf } from "../core/cause";
import type { BadImage, Notice } from "../platform/notices";
import { inspect } from "./header";

export function canvasOf({ width, height }: Size): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("no canvas");
  return context;
}

/** Returns a canvas with the picture upright and scaled down, or a notice of what is wrong. */
export async function decode(file: Blob): Promise<CanvasRenderingContext2D | Notice> {
  try {
    return (await faultIn(file)) ?? (await draw(file));
  } catch (error) {
    const cause = causeOf(error);
    if (cause.fault?.kind !== "TooManyPixels") return { kind: "unreadable-file", cause };
    return { ...cause.fault, kind: "too-many-pixels" };
  }
}

/**
 * Returns the size at which the core reads a picture. Throws if the picture has too many pixels.
 */
function extentOf(size: Size): Size {
  const [width = 0, height = 0] = pictureExtent(size.width, size.height);
  return { width, height };
}

/** Returns what is wrong with an image file, as far as can be told without decoding it. */
async function faultIn(file: Blob): Promise<BadImage | undefined> {
  const { size: stated, complete } = await inspect(file);
  const size = stated ?? (await measure(file));
  // Throws if there are too many pixels, before decoding would allocate them.
  if (size) extentOf(size);
  if (!complete) return { kind: "cut-short" };
  return size ? undefined : { kind: "not-a-picture" };
}

/**
 * Returns an image's size, if it loads. The `Image` is never shown, so its pixels are not decoded.
 */
function measure(file: Blob): Promise<Size | undefined> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  return new Promise<Size | undefined>((resolve) => {
    image.onload = () => resolve({ width: image.naturalWidth, height: image.naturalHeight });
    image.onerror = () => resolve(undefined);
  }).finally(() => URL.revokeObjectURL(image.src));
}

async function draw(file: Blob): Promise<CanvasRenderingContext2D | BadImage> {
  // This applies the rotation that a camera records in EXIF.
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return { kind: "not-a-picture" };
  // The canvas has the reduced size only: Safari refuses one of more than 16.7 megapixels.
  return drawn(bitmap, extentOf(bitmap));
}

/**
 * Draws a bitmap at this size, and closes it. Transparency is kept, because the core chooses the
 * background.
 */
export function drawn(bitmap: ImageBitmap, { width, height }: Size): CanvasRenderingContext2D {
  const context = canvasOf({ width, height });
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context;
}

/** Fills the transparent parts of a canvas with white. A JPEG would show them as black. */
export function onWhite(context: CanvasRenderingContext2D): HTMLCanvasElement {
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = "white";
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  return context.canvas;
}
