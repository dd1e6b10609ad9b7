import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Board } from "../core";
import type { Settings } from "../platform/settings";
import { sameSize } from "./boards";
import type { Session } from "./session";

export interface Photo {
  id: string;
  url: string;
  width: number;
  height: number;
  /** For pieces read from a picture: which tile each part of the image is. */
  goal?: Board | undefined;
}

/** The photo on the tiles. It belongs to a history entry, which keeps its id. */
export class TileImages {
  private readonly settings: Settings;
  readonly id = signal<string>();
  readonly loaded = signal<Photo>();
  /** Pieces that were read from a picture fit only a board of their own size. */
  readonly photo: ReadonlySignal<Photo | undefined>;

  constructor(session: Session, settings: Settings) {
    this.settings = settings;
    this.id.value = settings.value.photo || undefined;
    this.photo = computed(() => {
      const photo = this.loaded.value;
      const fits = !photo?.goal || sameSize(photo.goal, session.goal.value);
      return fits && photo?.id === this.id.value ? photo : undefined;
    });
  }

  show(photo: Photo | undefined): void {
    this.loaded.value = photo;
    this.id.value = photo?.id;
  }

  /** Shows the photo, and saves it as the choice for later visits. */
  choose(photo: Photo | undefined): void {
    this.show(photo);
    this.settings.update({ photo: photo?.id ?? "" });
  }
}
