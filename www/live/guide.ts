// What speech and the media keys need of the app.

import type { ReadonlySignal } from "@preact/signals";
import type { Game } from "../game/game";

export interface Guide {
  game: Game;
  /** Whether the page is telling the user what to do. */
  isGuiding: ReadonlySignal<boolean>;
  /** Whether the last move on the real puzzle was not the one given. */
  slipped(): boolean;
  /** What a lesson has to say, in place of a solution's step. Undefined if there is no lesson. */
  taught(): string | undefined;
  /** Makes the move on show. */
  next(): void;
}
