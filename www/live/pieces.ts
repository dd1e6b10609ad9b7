// Prepares images for watching a picture puzzle: the finished pictures to match its pieces against,
// and the picture that is assembled from a frame's pieces.

import type { PictureReading } from "../core/pictures";
import type { Photo, TileImages } from "../game/tile-images";
import { arrangementOf } from "../pictures/arrangement";
import { canvasOf } from "../pictures/decode";
import { blobOf } from "../pictures/image-store";
import { assemble, cut, pixelsOf } from "../pictures/pieces";
import { LONGEST_SIDE, rememberedPictures } from "../pictures/remembered";
import { pictureWorker } from "../pictures/remote";

/** Returns an image's pixels, scaled down to at most `LONGEST_SIDE`. */
function forMatching(image: HTMLCanvasElement | HTMLImageElement): ImageData {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const context = canvasOf({ width, height });
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

async function pictureInHand({ url }: Photo): Promise<ImageData> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return forMatching(image);
}

/**
 * Returns the finished pictures to match pieces against: the current puzzle's, and the remembered
 * ones.
 */
export async function knownPictures({ pieces }: TileImages): Promise<ImageData[]> {
  const inHand = pieces.value ? [pictureInHand(pieces.value)] : [];
  const all = await Promise.allSettled([...inHand, ...(await rememberedPictures()).map(pixelsOf)]);
  return all.flatMap((each) => (each.status === "fulfilled" ? each.value : []));
}

/**
 * Assembles a frame's pieces into the finished picture. The picture is shown on the tiles, and the
 * watcher matches later scrambles against it. It is never written to storage.
 */
export async function piecesOf(frame: ImageData, reading: PictureReading): Promise<Photo> {
  const pieces = await cut(frame, reading.placement, false);
  URL.revokeObjectURL(pieces.url);
  const picture = assemble(pieces, arrangementOf(reading).homes);
  await pictureWorker.call((tasks) => tasks.remember(forMatching(picture)));
  const url = URL.createObjectURL(blobOf(picture, "image/jpeg"));
  return {
    id: `watched/${Date.now()}`,
    url,
    width: picture.width,
    height: picture.height,
    goal: reading.goal,
  };
}
