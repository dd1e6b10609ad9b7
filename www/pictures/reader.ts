// The page's side of the picture reader. It decodes the user's image files, and asks the picture
// worker to read the board and cut out its cells.

import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { causeOf } from "../core/cause";
import type { Clues, PictureReading } from "../core/pictures";
import type { Photo } from "../game/tile-images";
import type { Notices } from "../platform/notices";
import { type Boards, withHomesOf } from "./arrangement";
import { decode } from "./decode";
import { fitsBadly, isAssembled } from "./doubts";
import type { PictureDraft, PictureOwner, PictureSource, ReadPieces, Role } from "./draft";
import { findImage, holdSource, type StoredImage, storeImage } from "./image-store";
import { assemble, cut, type Pieces, pixelsOf } from "./pieces";
import { forgetPicture, rememberedPictures, rememberPicture } from "./remembered";
import { pictureWorker } from "./remote";
import { imageOf, placementOf, readAgain, rearranged, sourceOf, withFailure } from "./transitions";

/**
 * Reads the draft's picture whenever it lacks a reading, as after a new file, a moved corner or a
 * reload.
 */
export class PictureReader {
  readonly owner: PictureOwner;
  private readonly notices: Notices;
  private readonly filesOpening = signal(0);
  private readonly working = signal(false);
  private readonly latestFile: Partial<Record<Role, Blob>> = {};
  private readonly lastCut = signal<Pieces>();
  private readonly images = signal<Record<string, StoredImage>>({});

  private readonly picture = computed(() => this.owner.picture);

  readonly pieces: ReadonlySignal<Pieces | undefined> = computed(() =>
    this.lastCut.value?.placement === placementOf(this.picture.value)
      ? this.lastCut.value
      : undefined,
  );

  /** Whether the picture still has to be loaded, read or cut. */
  private readonly due = computed(() => {
    const picture = this.picture.value;
    if (picture?.kind === "placing") return !this.image("scrambled");
    return picture?.kind === "unread" || (placementOf(picture) !== undefined && !this.pieces.value);
  });

  readonly busy: ReadonlySignal<boolean> = computed(
    () => this.filesOpening.value > 0 || this.due.value,
  );

  constructor(owner: PictureOwner, notices: Notices) {
    this.owner = owner;
    this.notices = notices;
    effect(() => {
      const picture = this.picture.value;
      if (picture && this.due.value && !this.working.value) untracked(() => this.work(picture));
    });
  }

  image(role: Role): StoredImage | undefined {
    return this.images.value[imageOf(this.picture.value, role) ?? ""];
  }

  /**
   * Opens a pasted or dropped image. It is the scrambled picture, unless the draft's picture still
   * lacks a finished one.
   */
  take(file: Blob): Promise<void> {
    const picture = this.picture.value;
    const lacksFinished =
      (picture?.kind === "pieces" || picture?.kind === "unread") && !picture.source.finished;
    return this.open(lacksFinished ? "finished" : "scrambled", file);
  }

  /**
   * Decodes a file, and puts it in the draft in this role. A bad file is reported, and changes
   * nothing.
   */
  async open(role: Role, file: Blob): Promise<void> {
    const wasEntering = this.owner.isEntering;
    this.latestFile[role] = file;
    this.filesOpening.value++;
    this.notices.clear();
    try {
      const decoded = await decode(file);
      if ("kind" in decoded) return this.notices.show(decoded);
      const { id } = this.cache(holdSource(decoded.canvas));
      if (this.latestFile[role] !== file || (wasEntering && !this.owner.isEntering)) return;
      this.owner.setImage(role, id);
    } catch (error) {
      this.notices.showError("unreadable-file", error);
    } finally {
      this.filesOpening.value--;
    }
  }

  /** Stores the picture that the pieces make at the goal, with the reading to come back to. */
  async storeAssembled(read: ReadPieces, boards: Boards): Promise<Photo | undefined> {
    const pieces = this.pieces.value;
    if (!pieces) return undefined;
    const arrangement = withHomesOf(read.arrangement, boards);
    return storeImage(assemble(pieces, arrangement.homes), "pieces", {
      goal: boards.goal,
      reading: rearranged(read, () => arrangement),
    }).catch(() => undefined);
  }

  /**
   * Remembers the finished picture of a reading that the user has accepted, for later puzzles.
   * A puzzle that reads as solved was matched to a copy of itself, so that picture is left out.
   */
  async rememberFinished(read: ReadPieces): Promise<void> {
    if (read.doubts.includes("finished-differs") || fitsBadly(read) || isAssembled(read)) return;
    const image = await this.find(read.source.finished ?? read.remembered);
    if (image) await rememberPicture(image).catch(() => undefined);
  }

  /** Forgets the remembered picture that a reading used, and reads the pieces without it. */
  async refuseRemembered({ remembered }: ReadPieces): Promise<void> {
    if (remembered !== undefined) await forgetPicture(remembered);
    this.owner.editPicture(readAgain);
  }

  private cache(image: StoredImage): StoredImage {
    this.images.value = { ...this.images.value, [image.id]: image };
    return image;
  }

  private async find(id: string | undefined): Promise<StoredImage | undefined> {
    const image = id === undefined ? undefined : await findImage(id);
    return image && this.cache(image);
  }

  /**
   * Reads the picture, or cuts out its cells if it has been read. If the picture changes meanwhile,
   * the stale reading is discarded, and the constructor's effect calls this again.
   */
  private async work(picture: PictureDraft): Promise<void> {
    const source = sourceOf(picture);
    const placement = placementOf(picture);
    const current = (): boolean => this.picture.value === picture;
    this.working.value = true;
    try {
      const [image, finished] = await Promise.all([
        this.find(source?.scrambled),
        this.find(source?.finished),
      ]);
      if (!source || !image) {
        if (!current()) return;
        // The picture was deleted when its puzzle was left, or by the user.
        this.owner.dropPicture();
        this.notices.show({ kind: "picture-gone" });
      } else if (placement) {
        const pieces = await cut(await pixelsOf(image), placement, picture.kind === "numbers");
        URL.revokeObjectURL(this.lastCut.value?.url ?? "");
        this.lastCut.value = pieces;
      } else if (picture.kind === "unread") {
        const known = finished ? [] : await rememberedPictures();
        const reading = await read(image, this.cluesFor(source), finished, known);
        if (current()) this.owner.setReading(reading, known[reading.remembered ?? -1]?.id);
      }
    } catch (error) {
      if (current()) this.owner.editPicture((now) => withFailure(now, causeOf(error)));
    } finally {
      this.working.value = false;
    }
  }

  /**
   * Returns the constraints for the reader. Only a size or corners that the user gave are passed
   * on, so a grid that the reader found itself is detected again.
   */
  private cluesFor({ grid, size }: PictureSource): Clues {
    const placement = grid?.origin === "dragged" ? grid.placement : undefined;
    const given = placement ?? size;
    return {
      size: given && [given.width, given.height],
      placement,
      expected: this.owner.expectedGoal,
    };
  }
}

/** Reads an image in the worker, with its finished picture or else the remembered ones. */
async function read(
  image: StoredImage,
  clues: Clues,
  finished: StoredImage | undefined,
  known: StoredImage[],
): Promise<PictureReading> {
  const [pixels, whole, others] = await Promise.all([
    pixelsOf(image),
    finished && pixelsOf(finished),
    // Replace a damaged remembered picture with one pixel, so that it cannot fail every reading.
    Promise.all(known.map((each) => pixelsOf(each).catch(() => new ImageData(1, 1)))),
  ]);
  return pictureWorker.call((tasks) => tasks.readPicture(pixels, clues, whole, others));
}
