import type { Size } from "../core";
import { causeOf } from "../core/cause";
import type { BadImage, Notice } from "../platform/notices";
import { inspect } from "./header";

const MOST_MEGAPIXELS = 50;
/** Enough to match pieces and to fill a board, and quick to work on. */
const LONGEST_SIDE = 1400;

export function canvasOf({ width, height }: Size): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("no canvas");
  return context;
}

/** The picture upright and scaled down, or what is wrong with the file. */
export async function decode(file: Blob): Promise<CanvasRenderingContext2D | Notice> {
  try {
    return (await faultIn(file)) ?? (await draw(file));
  } catch (error) {
    return { kind: "unreadable-file", cause: causeOf(error) };
  }
}

async function faultIn(file: Blob): Promise<BadImage | undefined> {
  const { size: stated, complete } = await inspect(file);
  const size = stated ?? (await measure(file));
  const megapixels = size ? (size.width * size.height) / 1e6 : 0;
  if (megapixels > MOST_MEGAPIXELS)
    return { kind: "too-many-pixels", megapixels, most: MOST_MEGAPIXELS };
  if (!complete) return { kind: "cut-short" };
  return size ? undefined : { kind: "not-a-picture" };
}

/** An image that is never shown is measured but not decoded. */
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
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const context = canvasOf({ width, height });
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context;
}
