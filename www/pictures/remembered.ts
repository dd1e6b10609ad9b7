// The finished pictures of earlier puzzles, which are tried on puzzles that come without one.

import { deleteImages, imagesOf, recordOf, type StoredImage, storeRecord } from "./image-store";
import { scaledDown } from "./pieces";

/**
 * In pixels. Large enough to match ten pieces a side, and small enough to try a dozen pictures at
 * each reading.
 */
export const LONGEST_SIDE = 512;

/** The finished pictures of earlier puzzles, the latest used first. */
export function rememberedPictures(): Promise<StoredImage[]> {
  return imagesOf("finished");
}

export function forgetPicture(id: string): Promise<void> {
  return deleteImages((other) => other === id);
}

async function haveSameBytes(one: Blob, other: Blob): Promise<boolean> {
  if (one.size !== other.size) return false;
  const bytes = new Uint8Array(await one.arrayBuffer());
  return new Uint8Array(await other.arrayBuffer()).every((byte, at) => byte === bytes[at]);
}

/** Stores a finished picture as the most recently used, and deletes any identical older copy. */
export async function rememberPicture(image: StoredImage): Promise<void> {
  const record = recordOf(await scaledDown(image, LONGEST_SIDE), "finished");
  const known = await rememberedPictures();
  const same = await Promise.all(known.map(({ blob }) => haveSameBytes(blob, record.blob)));
  if (same[0]) return;
  await deleteImages((id) => id === known[same.indexOf(true)]?.id);
  await storeRecord(record, "finished");
}
