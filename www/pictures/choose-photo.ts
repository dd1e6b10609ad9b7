import { causeOf } from "../core/cause";
import type { TileImages } from "../game/tile-images";
import type { Notice } from "../platform/notices";
import { decode } from "./decode";
import { deleteImages, storeImage } from "./image-store";
import { readingOf } from "./reopen";
import { sourceOf } from "./transitions";

/** Puts a photo on the tiles. A bad file changes nothing, and what is wrong with it is returned. */
export async function playWithPhoto(
  tileImages: TileImages,
  file: Blob,
): Promise<Notice | undefined> {
  try {
    const decoded = await decode(file);
    if ("kind" in decoded) return decoded;
    tileImages.choose(await storeImage(decoded.canvas, "photo"));
    return undefined;
  } catch (error) {
    return { kind: "unreadable-file", cause: causeOf(error) };
  }
}

/** Takes the image on show off the tiles and off the device: pieces with their sources, or the user's photos. */
export async function removePhoto(tileImages: TileImages): Promise<void> {
  const photo = tileImages.photo.value;
  if (!photo) return;
  const [id = ""] = photo.id.split(" ");
  const { scrambled, finished } = sourceOf(readingOf(photo)) ?? {};
  if (photo.goal) tileImages.show(undefined);
  else tileImages.choose(undefined);
  tileImages.supply(id, undefined);
  await deleteImages((other, kind) =>
    photo.goal ? [id, scrambled, finished].includes(other) : kind === "photo",
  );
}
