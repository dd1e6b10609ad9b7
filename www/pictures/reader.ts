import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Game } from "../core";
import { causeOf } from "../core/cause";
import { sameSize } from "../game/boards";
import type { Photo } from "../game/tile-images";
import type { Notices } from "../platform/notices";
import { withHomesOf } from "./arrangement";
import { decode } from "./decode";
import type { PictureOwner, PictureRequest, ReadPieces, Role } from "./draft";
import { findImage, type StoredImage, storeImage } from "./image-store";
import { locate } from "./locate";
import { assemble, cut, type Pieces, pixelsOf } from "./pieces";
import { pictureWorker } from "./remote";
import { imageOf, rearranged, sourceOf, withFailure } from "./transitions";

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
    this.lastCut.value?.placement === sourceOf(this.picture.value)?.grid?.placement
      ? this.lastCut.value
      : undefined,
  );

  private readonly due = computed(() => {
    const kind = this.picture.value?.kind;
    return kind === "reading" || (kind === "pieces" && !this.pieces.value);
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
    return this.images.value[imageOf(this.picture.value, role) ?? ""];
  }

  /** A pasted or dropped picture is the scrambled one, unless only the finished one is still wanted. */
  take(file: Blob): Promise<void> {
    const { scrambled, finished } = sourceOf(this.picture.value) ?? {};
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

  /** Stores the picture that the pieces make at the game's goal, with the reading to come back to. */
  async storeAssembled(read: ReadPieces, game: Game): Promise<Photo | undefined> {
    const pieces = this.pieces.value;
    if (!pieces) return undefined;
    const arrangement = withHomesOf(read.arrangement, game);
    return storeImage(assemble(pieces, arrangement.homes), "pieces", {
      goal: game.goal,
      reading: rearranged(read, () => arrangement),
    }).catch(() => undefined);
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
  private async work({ picture, board, goal, sizeChosen }: PictureRequest): Promise<void> {
    const source = sourceOf(picture);
    const current = (): boolean => this.picture.value === picture;
    this.working.value = true;
    try {
      const [image, finished] = await Promise.all([
        this.pixels(source?.scrambled),
        this.pixels(source?.finished),
      ]);
      // Storage keeps only the latest images.
      if (!image)
        return current() ? this.owner.editPicture(() => ({ kind: "awaited" })) : undefined;
      const grid = source?.grid ?? (await locate(image, board, sizeChosen === true));
      const { placement } = grid;
      const blankHome = sameSize(goal, placement) ? goal.cells.indexOf(0) : -1;
      const reading =
        picture?.kind === "pieces"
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
      if (reading && current()) this.owner.setReading(grid, reading);
    } catch (error) {
      if (current()) this.owner.editPicture((now) => withFailure(now, causeOf(error)));
    } finally {
      this.working.value = false;
    }
  }
}
