import { batch, computed, type ReadonlySignal } from "@preact/signals";
import { type Board, type GoalName, goalWithBlankAt, namedGoal, type Size } from "../core";
import type { PictureReading } from "../core/pictures";
import { type Check, movesAfter } from "../core/reader";
import { sameSize, sameTiles } from "../game/boards";
import type { Photo } from "../game/tile-images";
import { type NewGame, newGame } from "../game/timeline";
import { gameOf, withHomesOf } from "../pictures/arrangement";
import { fitsBadly } from "../pictures/doubts";
import type { PictureDraft, PictureOwner, ReadPieces, Role } from "../pictures/draft";
import { PictureReader } from "../pictures/reader";
import { readingOf } from "../pictures/reopen";
import { rearranged, sourceOf, withFinished } from "../pictures/transitions";
import { boardOn, resized, tapped } from "./board-input";
import { decodeText } from "./decode-text";
import { type BoardInput, type Draft, emptyInput, inputOf } from "./draft";
import type { Entry } from "./entry";
import { isByHand, rememberGoal, withGoalOfPuzzle } from "./goal-input";
import { forAnotherPuzzle, withBoard, withGoalAfresh } from "./new-board";
import { withEarlierPicture, withImage, withPictureRead } from "./picture-input";
import { isBinary } from "./read-text";
import type { Roles } from "./roles";
import {
  goalInText,
  MOST_BYTES,
  metricInText,
  readOn,
  rolesIn,
  withSource,
  withText,
  withTooLong,
} from "./text-input";

/** How much of a file is decoded to tell text from binary data. */
const SNIFFED_BYTES = 8192;

const editors = new WeakMap<Entry, DraftEditor>();

/** The view and pasting share one editor, so that a picture is read only once. */
export function editorOf(entry: Entry): DraftEditor {
  const editor = editors.get(entry) ?? new DraftEditor(entry);
  editors.set(entry, editor);
  return editor;
}

/** The reading that the puzzle in view comes from, if it does. */
function readingInUse({ picture, step, board }: Draft): ReadPieces | undefined {
  const used =
    picture?.kind === "pieces" && (step === "picture" || (picture.copied && !board.fromText));
  return used ? picture : undefined;
}

/** Makes every change to an open draft. The game in hand is untouched until the draft is accepted. */
export class DraftEditor implements PictureOwner {
  private readonly entry: Entry;
  readonly pictureReader: PictureReader;

  /** The moves that the text has after its board, as they read for the goal in the draft. */
  readonly writtenMoves: ReadonlySignal<Check | undefined> = computed(() => {
    const { draft } = this;
    if (!draft || draft.step === "picture") return undefined;
    const read = readOn(draft.board);
    const goal = boardOn(draft.goal);
    if (!read?.withMoves || !goal || !sameSize(goal, read.board)) return undefined;
    return movesAfter(read.withMoves, read.board, goal);
  });

  constructor(entry: Entry) {
    this.entry = entry;
    this.pictureReader = new PictureReader(this, entry.game.notices);
  }

  get draft(): Draft | undefined {
    return this.entry.draft.value;
  }

  /** The puzzle, once both its boards are whole. */
  get game(): NewGame | undefined {
    const { draft } = this;
    if (draft?.step === "picture" && draft.picture?.kind !== "numbers")
      return draft.picture?.kind === "pieces"
        ? gameOf(draft.picture.arrangement, draft.board)
        : undefined;
    const start = draft && boardOn(draft.board);
    const goal = draft && boardOn(draft.goal);
    if (!start || !goal || !sameSize(start, goal)) return undefined;
    const moves = this.writtenMoves.value?.moves;
    const linked = readOn(draft.board)?.game;
    let game = linked && sameTiles(linked.goal, goal) ? linked : newGame(start, goal);
    if (moves) game = { start, goal, moves, at: moves.length };
    const metric = metricInText(draft.board);
    return metric ? { ...game, metric } : game;
  }

  /** The choice of a start and a goal among the boards of the text, if the text leaves one. */
  get roles(): Roles | undefined {
    const { draft } = this;
    const read = draft && readOn(draft.board);
    const roles = read && rolesIn(read);
    if (!draft || !roles) return undefined;
    // The user may have replaced the chosen goal since, in the Goal tab.
    const chosen = goalInText(draft.board);
    const goal = boardOn(draft.goal);
    return chosen && goal && sameTiles(chosen, goal) ? roles : { ...roles, goal: undefined };
  }

  /** The goal that the board gets if its text gives none. */
  get defaultGoal(): Board | undefined {
    return this.draft && boardOn(withGoalAfresh(this.draft, this.entry.game).goal);
  }

  get expectedGoal(): Board | undefined {
    return this.draft && boardOn(forAnotherPuzzle(this.draft, this.entry.game).goal);
  }

  /** The pieces of the picture puzzle in hand, while its board is being corrected. */
  get piecesInHand(): Photo | undefined {
    const { draft } = this;
    const photo = this.entry.game.tileImages.photo.value;
    const kept =
      draft?.correcting &&
      !sourceOf(draft.picture) &&
      photo?.goal &&
      sameSize(photo.goal, draft.board);
    return kept ? photo : undefined;
  }

  /** Starts the game, on its own pieces if it was read from a picture, and solves it unless moves came with it. */
  async accept(): Promise<void> {
    const { game, draft } = this;
    const { session, settings, tileImages } = this.entry.game;
    if (!game || !draft) return;
    const reading = readingInUse(draft);
    const pieces = reading
      ? await this.pictureReader.storeAssembled(reading, game)
      : this.piecesInHand;
    if (this.draft !== draft) return;
    const isForReview = Boolean(this.writtenMoves.value?.moves);
    batch(() => {
      rememberGoal(draft, game.goal, settings);
      session.open(game);
      tileImages.show(pieces);
      this.entry.game.reading.value = draft.picture?.kind === "numbers" ? draft.picture : undefined;
      this.entry.leave();
      if (!game.moves) session.solve();
    });
    // A new puzzle closes the review, so this waits until the batch has taken effect.
    if (isForReview) this.entry.coach.tab.value = "review";
  }

  /** Opens the draft if need be, and shows there how the text or file was read. A binary file is refused. */
  async take(source: string | Blob): Promise<void> {
    const isFile = typeof source !== "string";
    if (isFile && isBinary(await decodeText(source.slice(0, SNIFFED_BYTES)))) {
      this.entry.game.notices.show({ kind: "binary-file" });
      return;
    }
    const text = isFile && source.size <= MOST_BYTES ? await decodeText(source) : undefined;
    batch(() => {
      this.entry.begin();
      if (this.draft?.step === "picture") this.showBoard();
      this.edit((input) => {
        if (!isFile) return withText(input, source);
        return text === undefined ? withTooLong(input) : withSource({ ...input, text: "" }, text);
      });
    });
  }

  /** Changes the board or the goal, whichever is in view. */
  edit(change: (input: BoardInput) => BoardInput): void {
    this.entry.game.notices.clear();
    this.entry.update((draft) => {
      if (draft.step === "board") return withBoard(draft, change(draft.board), this.entry.game);
      const goal = change(draft.goal);
      // A text with both a start and a goal is a whole puzzle, wherever it is pasted.
      if (goalInText(goal)) return withBoard({ ...draft, step: "board" }, goal, this.entry.game);
      const goalOrigin = goal.cells === draft.goal.cells ? draft.goalOrigin : "entered";
      return { ...draft, goal, goalOrigin, step: "goal" };
    });
  }

  tap(cell: number): void {
    const { draft } = this;
    if (draft?.step === "blank")
      this.setGoal(goalWithBlankAt(draft.board.width, draft.board.height, cell), "entered");
    else
      batch(() => {
        if (draft?.step === "picture") this.showBoard();
        this.edit((input) => tapped(input, cell));
      });
  }

  resize(size: Size): void {
    this.entry.update((draft) => {
      const next = withBoard(draft, resized(draft.board, size), this.entry.game);
      const step = next.step === "blank" && isByHand(next) ? "goal" : next.step;
      return { ...next, step, sizeChosen: true };
    });
  }

  chooseGoal(name: GoalName): void {
    const board = this.draft?.board;
    if (board) this.setGoal(namedGoal(name, board.width, board.height), "picked");
  }

  /** Opens an empty goal, unless there is one by hand to go on with. */
  enterGoalByHand(): void {
    this.entry.update((draft) =>
      isByHand(draft)
        ? { ...draft, step: "goal" }
        : { ...draft, goal: emptyInput(draft.board), goalOrigin: "entered", step: "goal" },
    );
  }

  showGoal(): void {
    this.entry.update((draft) => ({ ...draft, step: isByHand(draft) ? "goal" : "blank" }));
  }

  showStandardGoals(): void {
    this.entry.update((draft) => ({ ...draft, step: "blank" }));
  }

  /** Entry by taps starts from the picture's reading, unless that is a mere guess. */
  showBoard(): void {
    this.entry.update((draft) => {
      const { picture } = draft;
      const isNews = picture?.kind === "pieces" && !picture.copied && !fitsBadly(picture);
      if (!isNews || draft.step !== "picture")
        return { ...draft, step: "board", picture: sourceOf(picture) && picture };
      const { start, goal } = gameOf(picture.arrangement, draft.board);
      return {
        ...withGoalOfPuzzle(draft, goal),
        board: inputOf(start),
        step: "board",
        picture: { ...picture, copied: true },
      };
    });
  }

  /** What was corrected by taps in a copy of the reading is corrected in the reading too. */
  showPicture(): void {
    const { game } = this;
    this.entry.update((draft) => {
      const reading = readingInUse(draft);
      const picture =
        reading && game ? rearranged(reading, (now) => withHomesOf(now, game)) : draft.picture;
      return { ...draft, step: "picture", picture: picture ?? { kind: "awaited" } };
    });
  }

  /** Whether the board under correction came from a picture that is not in view. */
  get mayReopenReading(): boolean {
    const { draft } = this;
    if (!draft?.correcting || sourceOf(draft.picture)) return false;
    return (readingOf(this.piecesInHand) ?? this.entry.numbersInHand.value) !== undefined;
  }

  /** Goes back to the picture that the puzzle in hand was read from. */
  reopenReading(): void {
    const picture = readingOf(this.piecesInHand);
    if (picture) this.entry.update((draft) => ({ ...draft, step: "picture", picture }));
    else this.entry.checkPicture();
  }

  setImage(role: Role, id: string): void {
    this.entry.begin();
    this.entry.update((draft) =>
      role === "finished"
        ? { ...draft, picture: withFinished(draft.picture, id) }
        : withImage(draft, id),
    );
  }

  /** A sure reading of numbers is accepted unasked, unless the user has taken a hand in it. */
  setReading(reading: PictureReading): void {
    const source = sourceOf(this.draft?.picture);
    const isUntouched =
      this.draft?.step === "picture" && !source?.adjusted && !source?.grid && !source?.typed;
    batch(() => {
      this.entry.update((draft) => withPictureRead(draft, reading, this.entry.game));
      if (isUntouched && reading.faces === "numbers" && reading.doubts.length === 0) this.accept();
    });
  }

  restoreEarlierPicture(): void {
    this.entry.update((draft) => withEarlierPicture(draft, this.entry.game));
  }

  editPicture(change: (picture: PictureDraft) => PictureDraft): void {
    this.entry.update((draft) => ({ ...draft, picture: draft.picture && change(draft.picture) }));
  }

  private setGoal(goal: Board, goalOrigin: Draft["goalOrigin"]): void {
    this.entry.update((draft) => ({ ...draft, goal: inputOf(goal), goalOrigin }));
  }
}
