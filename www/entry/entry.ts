import { type ReadonlySignal, signal } from "@preact/signals";
import { preferredGoal } from "../game/goals";
import type { GameState } from "../game/state";
import { type Draft, emptyInput, inputOf } from "./draft";

/** Opens, holds and closes the draft. Only `DraftEditor`, which is loaded on demand, changes an open one. */
export class Entry {
  private readonly current = signal<Draft>();
  readonly game: GameState;
  /** The puzzle being entered, if there is one. */
  readonly draft: ReadonlySignal<Draft | undefined> = this.current;

  constructor(game: GameState) {
    this.game = game;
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

  /** Opens the board in hand for correction. */
  correct(): void {
    const { board, goal } = this.game.session.timeline.value;
    this.game.playback.pause();
    this.current.value = {
      board: inputOf(board),
      goal: inputOf(goal),
      goalOrigin: "puzzle",
      goalsSetAside: [],
      step: "board",
      correcting: true,
    };
  }

  update(change: (draft: Draft) => Draft): void {
    if (this.current.value) this.current.value = change(this.current.value);
  }

  leave(): void {
    this.current.value = undefined;
  }
}
