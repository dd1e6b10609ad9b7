// What entering a puzzle needs from the rest of the page. `App` implements it.

import type { ReadonlySignal } from "@preact/signals";
import type { Game } from "../game/game";
import type { Opening, Puzzle } from "../game/puzzle";
import type { Draft } from "./draft";

export interface EntryHost {
  /** The puzzle being entered, if there is one. */
  readonly draft: ReadonlySignal<Draft | undefined>;
  /** Defined while a real puzzle is being watched. */
  readonly watch: ReadonlySignal<unknown>;
  /** Replaces the draft, and begins the entering activity if need be. */
  setDraft(draft: Draft): void;
  cancelEntry(): void;
  /** Opens a puzzle, which ends the entering activity. */
  open(puzzle: Puzzle, opening?: Opening): void;
  readonly game: Game;
}
