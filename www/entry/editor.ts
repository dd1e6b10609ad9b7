// `DraftEditor` connects the draft to the page. It dispatches actions to the reducer, opens files
// and pictures, and finally opens the entered puzzle. The current game is untouched until then.

import { batch, computed, type ReadonlySignal } from "@preact/signals";
import type { Board } from "../core";
import type { PictureReading } from "../core/pictures";
import { sameBoard } from "../game/boards";
import { keepGoal } from "../game/goals";
import { withoutLabels } from "../game/labels";
import { newPuzzle } from "../game/puzzle";
import type { Photo } from "../game/tile-images";
import type { PictureDraft, PictureOwner, ReadPieces, Role } from "../pictures/draft";
import { PictureReader } from "../pictures/reader";
import { readingOf } from "../pictures/reopen";
import { isAdjusted, sourceOf, withFinished } from "../pictures/transitions";
import { boardOn } from "./board-input";
import { decodeText } from "./decode-text";
import { type Draft, emptyDraft, numbersOf, pictureCheckDraft } from "./draft";
import { type Entered, enteredIn } from "./entered";
import { defaultGoalInput, isGoalOfUser, sourceGoal } from "./goal-input";
import type { EntryHost } from "./host";
import { labelsForPieces } from "./identical-pieces";
import { isBinary, MOST_BYTES } from "./parse-text";
import { pictureOf, piecesInUse } from "./picture-input";
import { type Action, reduce } from "./reducer";

/** How much of a file is decoded to tell text from binary data. */
const SNIFFED_BYTES = 8192;

const editors = new WeakMap<EntryHost, DraftEditor>();

/**
 * Returns the host's editor. The view and pasting share it, so that a picture is read only once.
 */
export function editorOf(host: EntryHost): DraftEditor {
  const editor = editors.get(host) ?? new DraftEditor(host);
  editors.set(host, editor);
  return editor;
}

export class DraftEditor implements PictureOwner {
  private readonly host: EntryHost;
  readonly pictureReader: PictureReader;

  /**
   * The puzzle that "Use this board" would open, or undefined while the board or the goal is
   * incomplete.
   */
  readonly entered: ReadonlySignal<Entered | undefined> = computed(
    () => this.draft && enteredIn(this.draft, this.host.game.settings),
  );

  constructor(host: EntryHost) {
    this.host = host;
    this.pictureReader = new PictureReader(this, host.game.notices);
  }

  get draft(): Draft | undefined {
    return this.host.draft.value;
  }

  get isEntering(): boolean {
    return this.draft !== undefined;
  }

  get picture(): PictureDraft | undefined {
    return this.draft && pictureOf(this.draft);
  }

  /** The goal for a new board that comes without one. */
  get expectedGoal(): Board | undefined {
    return this.draft && boardOn(defaultGoalInput(this.draft, this.host.game.settings));
  }

  /** The pieces of the current picture puzzle, while its board is being corrected by taps. */
  get piecesInHand(): Photo | undefined {
    return this.isCorrectingByTaps ? this.host.game.tileImages.pieces.value : undefined;
  }

  /** Whether the board under correction came from a picture that is not in view. */
  get mayReopenReading(): boolean {
    if (!this.isCorrectingByTaps) return false;
    const reading = readingOf(this.piecesInHand) ?? pictureCheckDraft(this.host.game.puzzle.value);
    return reading !== undefined;
  }

  private get isCorrectingByTaps(): boolean {
    const { draft } = this;
    if (draft?.source.kind !== "taps" || draft.step === "variant") return false;
    return !draft.pending && sourceGoal(draft) !== undefined;
  }

  /**
   * Applies an action of the user's to the open draft, and clears the notice about an earlier one.
   */
  dispatch(action: Action): void {
    batch(() => {
      this.host.game.notices.clear();
      this.apply(action);
    });
  }

  /**
   * Opens the puzzle, on its own pieces if it has any. It is solved at once, unless moves came with
   * it.
   */
  async accept(): Promise<void> {
    const { draft } = this;
    const entered = this.entered.value;
    if (!draft || !entered) return;
    const read = piecesInUse(draft);
    const assembled = read && (await this.pictureReader.storeAssembled(read, entered));
    if (this.draft !== draft) return;

    const { settings, tileImages } = this.host.game;
    const { metric, opening } = entered;
    const pieces = assembled ?? this.piecesInHand;
    const labels = pieces && this.labelsOfPieces(entered, read);
    const start = labels ? { ...entered.start, labels } : entered.start;
    const goal = labels ? { ...entered.goal, labels } : entered.goal;
    const picture = pictureOf(draft);
    const reading = picture?.kind === "numbers" ? picture : undefined;
    // If a check against the picture changed nothing, return to the game with its moves intact.
    const inHand = this.host.game.puzzle.value;
    const isSamePuzzle = sameBoard(start, inHand.start) && sameBoard(goal, inHand.goal);
    if (
      isSamePuzzle &&
      reading &&
      reading.source.scrambled === numbersOf(inHand)?.source.scrambled
    ) {
      this.host.cancelEntry();
      return;
    }
    batch(() => {
      if (!pieces && draft.step !== "variant" && isGoalOfUser(draft)) keepGoal(settings, goal);
      if (assembled) tileImages.supply(assembled.id, assembled);
      const parts = { start, goal, metric, pieces: pieces?.id, reading };
      this.host.open(newPuzzle({ ...parts, origin: "entered" }), opening);
    });
    if (read) await this.pictureReader.rememberFinished(read);
  }

  /**
   * Parses a text or a text file into the draft, and opens a draft if needed. Refuses a binary
   * file.
   */
  async take(source: string | Blob): Promise<void> {
    if (typeof source === "string") {
      this.begin({ kind: "paste", text: source });
    } else if (isBinary(await decodeText(source.slice(0, SNIFFED_BYTES)))) {
      this.host.game.notices.show({ kind: "binary-file" });
    } else if (source.size > MOST_BYTES) {
      this.begin({ kind: "refuse-long-file" });
    } else {
      this.begin({ kind: "open-file", text: await decodeText(source) });
    }
  }

  /** Shows the picture that the current puzzle was read from, with its reading. */
  reopenReading(): void {
    const picture = readingOf(this.piecesInHand);
    const numbers = pictureCheckDraft(this.host.game.puzzle.value);
    batch(() => {
      if (picture) {
        this.apply({ kind: "show-picture" });
        this.apply({ kind: "change-picture", picture });
      } else if (numbers) {
        this.host.setDraft(numbers);
      }
    });
  }

  setImage(role: Role, id: string): void {
    if (role === "scrambled") this.begin({ kind: "open-picture", id });
    else this.begin({ kind: "change-picture", picture: withFinished(this.picture, id) });
  }

  /**
   * Applies a picture's reading. Numbers read with no doubt open the puzzle at once, unless the
   * user has adjusted the grid, typed a tile or left the picture's step.
   */
  setReading(reading: PictureReading, remembered?: string): void {
    const source = sourceOf(this.picture);
    const isUntouched =
      this.draft?.step === "picture" &&
      source &&
      !isAdjusted(source) &&
      !source.grid &&
      !source.typed;
    const isSure = reading.faces === "numbers" && reading.doubts.length === 0;
    batch(() => {
      this.apply({ kind: "take-reading", reading, remembered });
      if (isUntouched && isSure) this.accept();
    });
  }

  editPicture(change: (picture: PictureDraft) => PictureDraft): void {
    const { picture } = this;
    if (picture) this.apply({ kind: "change-picture", picture: change(picture) });
  }

  dropPicture(): void {
    this.apply({ kind: "drop-picture" });
  }

  /** Returns labels under which look-alike pieces are identical tiles, or undefined if none are. */
  private labelsOfPieces({ start, goal }: Entered, read?: ReadPieces): string[] | undefined {
    // Watching tracks each piece from frame to frame, so it needs all pieces to be distinct.
    if (this.host.watch.value) return undefined;
    if (read) return labelsForPieces(start, read.arrangement.identical ?? []);
    const inHand = this.host.game.puzzle.value.goal;
    return sameBoard(goal, withoutLabels(inHand)) ? inHand.labels : undefined;
  }

  private apply(action: Action): void {
    const { draft } = this;
    if (draft) this.host.setDraft(reduce(draft, action, this.host.game.settings));
  }

  /** Applies an action to the open draft, or else to a new one. */
  private begin(action: Action): void {
    const { notices, puzzle, settings } = this.host.game;
    const draft = this.draft ?? emptyDraft(puzzle.value.start);
    batch(() => {
      notices.clear();
      this.host.setDraft(reduce(draft, action, settings));
    });
  }
}
