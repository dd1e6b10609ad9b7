// Puts the user's own photo on the tiles, and deletes stored pictures.

import { causeOf } from "../core/cause";
import type { TileImages } from "../game/tile-images";
import type { Notice } from "../platform/notices";
import { decode, onWhite } from "./decode";
import { deleteImages, storeImage } from "./image-store";

/**
 * Puts a photo on the tiles, in place of any other. A bad file changes nothing, and its fault is
 * returned.
 */
export async function playWithPhoto(
  tileImages: TileImages,
  file: Blob,
): Promise<Notice | undefined> {
  try {
    const decoded = await decode(file);
    if ("kind" in decoded) return decoded;
    const photo = await storeImage(onWhite(decoded), "photo");
    await deleteImages((id, kind) => kind === "photo" && id !== photo.id);
    tileImages.choose(photo);
    return undefined;
  } catch (error) {
    return { kind: "unreadable-file", cause: causeOf(error) };
  }
}

/** Takes the user's photo off the tiles and off the device. */
export async function removePhoto(tileImages: TileImages): Promise<void> {
  tileImages.choose(undefined);
  await deleteImages((_, kind) => kind === "photo");
}

/** Deletes every stored picture. A picture puzzle goes on with numbered tiles. */
export async function deleteAllPictures(tileImages: TileImages): Promise<void> {
  tileImages.choose(undefined);
  tileImages.forgetAll();
  await deleteImages(() => true);
}
