import type { TileImages } from "../game/tile-images";

/** Fetches the photo that a history entry or the settings name. Without it the tiles show numbers. */
export function loadPhotos(tileImages: TileImages): void {
  tileImages.id.subscribe(async (id) => {
    if (!id || tileImages.loaded.peek()?.id === id) return;
    const store = await import("./image-store").catch(() => undefined);
    const photo = await store?.findImage(id);
    if (tileImages.id.value === id) tileImages.loaded.value = photo;
  });
}
