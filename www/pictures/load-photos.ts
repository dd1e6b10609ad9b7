import type { TileImages } from "../game/tile-images";

/** Fetches the images that a history entry and the settings name. Without them the tiles show numbers. */
export function loadPhotos(tileImages: TileImages): void {
  tileImages.missing.subscribe(async ([id]) => {
    if (!id) return;
    const store = await import("./image-store").catch(() => undefined);
    tileImages.supply(id, await store?.findImage(id));
  });
}
