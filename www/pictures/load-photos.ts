// Loads the stored images that the current puzzle and the settings refer to.

import type { TileImages } from "../game/tile-images";
import { findImage } from "./image-store";

/** Supplies each image as it comes to be wanted. Without its image, a tile shows a number. */
export function loadPhotos(tileImages: TileImages): void {
  tileImages.missing.subscribe(async ([id]) => {
    if (id) tileImages.supply(id, await findImage(id));
  });
}
