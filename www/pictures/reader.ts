import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Board } from "../core";
import { causeOf } from "../core/cause";
import { sameSize } from "../game/boards";
import type { Photo } from "../game/tile-images";
import type { Notices } from "../platform/notices";
import { decode } from "./decode";
import type { PictureOwner, PictureRequest, Role } from "./draft";
import { findImage, type StoredImage, storeImage } from "./image-store";
import { locate } from "./locate";
import { assemble, cut, type Pieces, pixelsOf } from "./pieces";
import { pictureWorker } from "./remote";

/** Reads the draft's picture whenever it has no outcome: after a new file, moved corners, or a reload. */
export class PictureReader {
  readonly owner: PictureOwner;
  private readonly notices: Notices;
  private readonly filesOpening = signal(0);
  private readonly working = signal(false);
  private readonly latestFile: Partial<Record<Role, Blob>> = {};
  private readonly lastCut = signal<Pieces>();
  private readonly images = signal<Record<string, StoredImage>>({});

  private readonly picture = computed(() => this.owner.draft?.picture);

  readonly pieces: ReadonlySignal<Pieces | undefined> = computed(() =>
    this.lastCut.value?.placement === this.picture.value?.placement
      ? this.lastCut.value
      : undefined,
  );

  private readonly due = computed(() => {
    const { scrambled, arrangement, failure } = this.picture.value ?? {};
    return scrambled !== undefined && failure === undefined && !(arrangement && this.pieces.value);
  });

  readonly busy: ReadonlySignal<boolean> = computed(
    () => this.filesOpening.value > 0 || this.due.value,
  );

  constructor(owner: PictureOwner, notices: Notices) {
    this.owner = owner;
    this.notices = notices;
    effect(() => {
      const { draft } = owner;
      if (draft && this.due.value && !this.working.value) untracked(() => this.work(draft));
    });
  }

  image(role: Role): StoredImage | undefined {
    return this.images.value[this.picture.value?.[role] ?? ""];
  }

  /** A pasted or dropped picture is the scrambled one, unless only the finished one is still wanted. */
  take(file: Blob): Promise<void> {
    const { scrambled, finished } = this.picture.value ?? {};
    return this.open(scrambled && !finished ? "finished" : "scrambled", file);
  }

  /** A bad file is reported, and changes nothing. */
  async open(role: Role, file: Blob): Promise<void> {
    const wasEntering = this.owner.draft !== undefined;
    this.latestFile[role] = file;
    this.filesOpening.value++;
    this.notices.clear();
    try {
      const decoded = await decode(file);
      if ("kind" in decoded) return this.notices.show(decoded);
      const { id } = this.cache(await storeImage(decoded.canvas, "source"));
      if (this.latestFile[role] !== file || (wasEntering && !this.owner.draft)) return;
      this.owner.setImage(role, id);
    } catch (error) {
      this.notices.showError("unreadable-file", error);
    } finally {
      this.filesOpening.value--;
    }
  }

  /** Stores the picture that the pieces make at their homes, to be shown on the tiles of `goal`. */
  async storeAssembled(goal: Board): Promise<Photo | undefined> {
    const homes = this.picture.value?.arrangement?.homes;
    const pieces = this.pieces.value;
    return (
      homes && pieces && storeImage(assemble(pieces, homes), "pieces", goal).catch(() => undefined)
    );
  }

  private cache(image: StoredImage): StoredImage {
    this.images.value = { ...this.images.value, [image.id]: image };
    return image;
  }

  private async pixels(id: string | undefined): Promise<ImageData | undefined> {
    const image = id === undefined ? undefined : await findImage(id);
    return image && pixelsOf(this.cache(image));
  }

  /** What is found is dropped if the picture has changed meanwhile, and the work begins again. */
  private async work({ picture = {}, board, goal, sizeChosen }: PictureRequest): Promise<void> {
    const current = (): boolean => this.picture.value === picture;
    this.working.value = true;
    try {
      const [image, finished] = await Promise.all([
        this.pixels(picture.scrambled),
        this.pixels(picture.finished),
      ]);
      if (!image) return current() ? this.owner.forget() : undefined;
      const { placement, guessed } = picture.placement
        ? { placement: picture.placement, guessed: picture.guessed }
        : await locate(image, board, sizeChosen === true);
      const blankHome = sameSize(goal, placement) ? goal.cells.indexOf(0) : -1;
      const reading = picture.arrangement
        ? undefined
        : await pictureWorker.call((tasks) =>
            tasks.readPicture(
              image,
              placement,
              finished,
              blankHome < 0 ? placement.width * placement.height - 1 : blankHome,
            ),
          );
      const pieces = await cut(image, placement);
      URL.revokeObjectURL(this.lastCut.value?.url ?? "");
      this.lastCut.value = pieces;
      if (reading && current()) this.owner.setReading(placement, reading, guessed);
    } catch (error) {
      if (current()) this.owner.setFailure(causeOf(error));
    } finally {
      this.working.value = false;
    }
  }
}
