// Chooses the image on the tiles, and tracks which stored images still have to be loaded.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Board } from "../core";
import { isBoard, type Settings } from "../platform/settings";
import { sameSize } from "./boards";
import { isVariant } from "./labels";
import type { Puzzle } from "./puzzle";

/** An image for the tiles: the user's photo, or the assembled pieces of a picture puzzle. */
export interface Photo {
  id: string;
  url: string;
  width: number;
  height: number;
  /** For the pieces of a picture puzzle: the goal at which they make the picture. */
  goal?: Board | undefined;
  /** For pieces: the tile that each part of the image is, row by row. */
  parts?: number[] | undefined;
  /** For pieces: the reading that they were cut by, as it was stored. */
  reading?: unknown;
}

/** The image on the tiles: the puzzle's own pieces if it has any, or else the user's photo. */
export class TileImages {
  private readonly settings: Settings;
  /** A cache of the images that were looked up in storage, with null for those not found. */
  private readonly images = signal<Record<string, Photo | null>>({});
  /**
   * The id of the puzzle's pieces. After an exchange of homes it is "<image id> <goal> <parts>",
   * with two comma-separated lists, so that Back undoes the exchange and no image is stored again.
   */
  readonly id: ReadonlySignal<string | undefined>;
  readonly photo: ReadonlySignal<Photo | undefined>;

  /** The image on show, if it is the pieces of a picture puzzle. */
  readonly pieces: ReadonlySignal<Photo | undefined> = computed(() =>
    this.photo.value?.goal ? this.photo.value : undefined,
  );

  /** The ids of the images that are needed, and have not yet been looked up in storage. */
  readonly missing: ReadonlySignal<string[]> = computed(() =>
    [this.id.value?.split(" ")[0] ?? "", this.settings.value.photo].filter(
      (id) => id && this.images.value[id] === undefined,
    ),
  );

  constructor(puzzle: ReadonlySignal<Puzzle>, settings: Settings) {
    this.id = computed(() => puzzle.value.pieces);
    this.settings = settings;
    const ofEntry = computed(() => {
      const id = this.id.value ?? "";
      const [imageId = "", ...lists] = id.split(" ");
      const image = imageId ? this.images.value[imageId] : null;
      if (!image?.goal) return image;
      const [tiles = image.goal.tiles, parts = tiles] = lists.map((list) =>
        list.split(",").map(Number),
      );
      const goal = { ...image.goal, tiles };
      return isBoard(goal) ? { ...image, id, goal, parts } : null;
    });
    this.photo = computed(() => {
      const image = ofEntry.value;
      const useless = image === null || (image?.goal && !sameSize(image.goal, puzzle.value.goal));
      if (!useless) return image;
      // Do not show the user's own photo on a variant. A tile's part of the photo depends on its
      // goal cell, and a variant's tile may have no single goal cell.
      if (isVariant(puzzle.value.goal)) return undefined;
      return this.images.value[settings.value.photo] ?? undefined;
    });
  }

  /** Caches an image that was loaded from storage, or with undefined, that it was not found. */
  supply(id: string, image: Photo | undefined): void {
    this.images.value = { ...this.images.value, [id]: image ?? null };
  }

  /** Drops every loaded image, after the stored ones have been deleted. */
  forgetAll(): void {
    this.images.value = Object.fromEntries(Object.keys(this.images.value).map((id) => [id, null]));
  }

  /**
   * Returns an `id` for the current pieces with a new goal, and each tile renumbered by `tileFor`.
   */
  renumbered(goal: Board, tileFor: (tile: number) => number): string | undefined {
    const { id, parts } = this.pieces.value ?? {};
    return id && parts ? `${id.split(" ")[0]} ${goal.tiles} ${parts.map(tileFor)}` : id;
  }

  /** Shows the user's own photo, on every puzzle that has no pieces of its own. */
  choose(photo: Photo | undefined): void {
    batch(() => {
      if (photo) this.supply(photo.id, photo);
      this.settings.update({ photo: photo?.id ?? "" });
    });
  }
}
