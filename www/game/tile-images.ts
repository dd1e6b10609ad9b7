import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Board } from "../core";
import { isBoard, type Settings } from "../platform/settings";
import { sameSize } from "./boards";
import type { Session } from "./session";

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

/** What the tiles show: the pieces of this puzzle if it has any, and else the user's own photo. */
export class TileImages {
  private readonly settings: Settings;
  /** The stored images that were sought, with null for those that are gone. */
  private readonly images = signal<Record<string, Photo | null>>({});
  /**
   * The pieces of this history entry. After their homes were exchanged, the image's id is followed
   * by the new `goal` and `parts`, so that Back undoes the exchange and no image is stored again.
   */
  readonly id = signal<string>();
  readonly photo: ReadonlySignal<Photo | undefined>;

  /** The image on show, if it is the pieces of a picture puzzle. */
  readonly pieces: ReadonlySignal<Photo | undefined> = computed(() =>
    this.photo.value?.goal ? this.photo.value : undefined,
  );

  /** The ids of the images that are wanted, and have not been sought yet. */
  readonly missing: ReadonlySignal<string[]> = computed(() =>
    [this.id.value?.split(" ")[0] ?? "", this.settings.value.photo].filter(
      (id) => id && this.images.value[id] === undefined,
    ),
  );

  constructor(session: Session, settings: Settings) {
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
      const useless = image === null || (image?.goal && !sameSize(image.goal, session.goal.value));
      return (useless ? this.images.value[settings.value.photo] : image) ?? undefined;
    });
  }

  /** Takes note of a stored image, or that it is gone. */
  supply(id: string, image: Photo | undefined): void {
    this.images.value = { ...this.images.value, [id]: image ?? null };
  }

  /** Shows a puzzle's pieces, or without any the user's own photo. */
  show(pieces: Photo | undefined): void {
    batch(() => {
      if (pieces && pieces.id !== this.id.value) this.supply(pieces.id, pieces);
      this.id.value = pieces?.id;
    });
  }

  /** Gives the pieces on show a new goal, and each a new tile. */
  renumber(goal: Board, tileFor: (tile: number) => number): void {
    const { id, parts } = this.photo.value ?? {};
    if (id && parts) this.id.value = `${id.split(" ")[0]} ${goal.tiles} ${parts.map(tileFor)}`;
  }

  /** Shows the user's own photo, and keeps it for every later puzzle. */
  choose(photo: Photo | undefined): void {
    batch(() => {
      if (photo) this.supply(photo.id, photo);
      this.id.value = undefined;
      this.settings.update({ photo: photo?.id ?? "" });
    });
  }
}
