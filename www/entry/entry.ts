import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Coach } from "../coach/coach";
import type { Board } from "../core";
import { preferredGoal } from "../game/goals";
import type { GameState } from "../game/state";
import type { ReadNumbers } from "../pictures/draft";
import { mended } from "../pictures/numbers";
import { pictureFromStored } from "../pictures/stored";
import { type Draft, emptyInput, inputOf } from "./draft";

/** Opens, holds and closes the draft. Only `DraftEditor`, which is loaded on demand, changes an open one. */
export class Entry {
  private readonly current = signal<Draft>();
  readonly game: GameState;
  readonly coach: Coach;
  /** The puzzle being entered, if there is one. */
  readonly draft: ReadonlySignal<Draft | undefined> = this.current;

  /** The reading of numbers that the puzzle in hand came from, if it did. */
  readonly numbersInHand: ReadonlySignal<ReadNumbers | undefined> = computed(() => {
    const start = this.game.session.start.value;
    const picture = pictureFromStored(this.game.reading.value, start);
    if (picture.kind !== "numbers") return undefined;
    // A remedy's swap mends the reading and leaves the blank, unlike a new start after some moves.
    const isMended = start.tiles.indexOf(0) === picture.tiles.indexOf(0);
    const asRead = { ...start, cells: picture.tiles };
    return isMended ? mended(picture, asRead, { ...start, cells: start.tiles }) : picture;
  });

  constructor(game: GameState, coach: Coach) {
    this.game = game;
    this.coach = coach;
  }

  /** Brings back the draft that a history entry kept, or its absence. */
  restore(draft: Draft | undefined): void {
    this.current.value = draft;
  }

  /** Opens an empty board to enter a puzzle on, unless one is being entered already. */
  begin(): void {
    this.game.playback.pause();
    if (this.current.value) return;
    const { width, height } = this.game.session.goal.value;
    this.current.value = {
      board: emptyInput({ width, height }),
      goal: inputOf(preferredGoal(this.game.settings, { width, height })),
      goalOrigin: "preferred",
      goalsSetAside: [],
      step: "board",
      correcting: false,
    };
  }

  /** Opens the board in hand for correction, beside its picture if that shows this very board. */
  correct(): void {
    const board = this.game.session.board.value;
    const picture = this.numbersInHand.value;
    this.open(board, `${picture?.tiles}` === `${board.tiles}` ? picture : undefined);
  }

  /** Opens the board as it was read, beside its picture. */
  checkPicture(): void {
    const picture = this.numbersInHand.value;
    if (picture) this.open({ ...this.game.session.start.value, tiles: picture.tiles }, picture);
  }

  private open(board: Board, picture: ReadNumbers | undefined): void {
    const goal = this.game.session.goal.value;
    this.game.playback.pause();
    this.current.value = {
      board: inputOf(board),
      goal: inputOf(goal),
      goalOrigin: "puzzle",
      goalsSetAside: [],
      step: "board",
      correcting: true,
      picture,
    };
  }

  update(change: (draft: Draft) => Draft): void {
    if (this.current.value) this.current.value = change(this.current.value);
  }

  leave(): void {
    this.current.value = undefined;
  }
}
