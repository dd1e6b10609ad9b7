import { batch } from "@preact/signals";
import { type Board, type Game, goalWithBlankAt, nameOfGoal, type Size } from "../core";
import { sameSize, sameTiles } from "../game/boards";
import { newGame } from "../game/timeline";
import { gameOf } from "../pictures/arrangement";
import { PictureReader } from "../pictures/reader";
import { boardOn, MOST_BYTES, resized, tapped, withBytes, withText } from "./board-input";
import { type BoardInput, type Draft, emptyInput, inputOf } from "./draft";
import { linkedGame, withBoard } from "./draft-rules";
import type { Entry } from "./entry";
import { PictureEditor } from "./picture-editor";

const editors = new WeakMap<Entry, DraftEditor>();

/** The view and pasting share one editor, so that a picture is read only once. */
export function editorOf(entry: Entry): DraftEditor {
  const editor = editors.get(entry) ?? new DraftEditor(entry);
  editors.set(entry, editor);
  return editor;
}

/** The ways to edit the draft. The game in hand is untouched until the draft is accepted. */
export class DraftEditor {
  private readonly entry: Entry;
  readonly pictureReader: PictureReader;

  constructor(entry: Entry) {
    this.entry = entry;
    this.pictureReader = new PictureReader(new PictureEditor(entry), entry.game.notices);
  }

  get draft(): Draft | undefined {
    return this.entry.draft.value;
  }

  /** The puzzle, once both its boards are whole. */
  get game(): Game | undefined {
    const { draft } = this;
    if (draft?.step === "picture")
      return draft.picture?.arrangement && gameOf(draft.picture.arrangement, draft.board);
    const start = draft && boardOn(draft.board);
    const goal = draft && boardOn(draft.goal);
    if (!start || !goal || !sameSize(start, goal)) return undefined;
    const linked = linkedGame(draft.board);
    return linked && sameTiles(linked.goal, goal) ? linked : newGame(start, goal);
  }

  /** Starts the game, on its own pieces if it was read from a picture. */
  async accept(): Promise<void> {
    const { game, draft } = this;
    const { session, tileImages } = this.entry.game;
    if (!game) return;
    const pieces =
      draft?.step === "picture" ? await this.pictureReader.storeAssembled(game.goal) : undefined;
    if (this.draft !== draft) return;
    batch(() => {
      session.open(game);
      if (pieces || !draft?.correcting) tileImages.show(pieces);
      this.entry.leave();
      if (draft?.correcting) session.solve();
    });
  }

  /** Opens the draft if need be, and shows there how the text or file was read. */
  async take(source: string | Blob): Promise<void> {
    const content =
      typeof source === "string" ? source : await source.slice(0, MOST_BYTES + 1).arrayBuffer();
    batch(() => {
      this.entry.begin();
      if (this.draft?.step === "picture") this.showBoard();
      this.edit((input) =>
        typeof content === "string"
          ? withText(input, content)
          : withBytes({ ...input, text: "" }, new Uint8Array(content)),
      );
    });
  }

  /** Changes the board or the goal, whichever is in view. */
  edit(change: (input: BoardInput) => BoardInput): void {
    this.entry.game.notices.clear();
    this.entry.update((draft) =>
      draft.step === "board"
        ? withBoard(draft, change(draft.board))
        : { ...draft, goal: change(draft.goal), step: "goal" },
    );
  }

  tap(cell: number): void {
    const { draft } = this;
    if (draft?.step === "blank")
      this.chooseGoal(goalWithBlankAt(draft.board.width, draft.board.height, cell));
    else this.edit((input) => tapped(input, cell));
  }

  resize(size: Size): void {
    this.entry.update((draft) => ({
      ...withBoard(draft, resized(draft.board, size)),
      sizeChosen: true,
    }));
  }

  chooseGoal(goal: Board): void {
    this.entry.update((draft) => ({
      ...draft,
      goal: inputOf(goal),
      goalName: nameOfGoal(goal) ?? draft.goalName,
      step: "blank",
    }));
  }

  clearGoal(): void {
    this.entry.update((draft) => ({ ...draft, goal: emptyInput(draft.board), step: "goal" }));
  }

  showBoard(): void {
    this.entry.update((draft) => ({
      ...draft,
      step: "board",
      picture: draft.picture?.scrambled ? draft.picture : undefined,
    }));
  }

  showPicture(): void {
    this.entry.update((draft) => ({ ...draft, step: "picture", picture: draft.picture ?? {} }));
  }

  showGoal(): void {
    this.entry.update((draft) => ({ ...draft, step: boardOn(draft.goal) ? "blank" : "goal" }));
  }
}
