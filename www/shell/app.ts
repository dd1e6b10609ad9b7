import { computed, signal } from "@preact/signals";
import { Coach } from "../coach/coach";
import { Entry } from "../entry/entry";
import { type Dependencies, GameState } from "../game/state";
import type { Watch } from "../live/watch";

/** All of the page's state. It needs the core, and so is created once that has loaded. */
export class App {
  readonly game: GameState;
  readonly coach: Coach;
  readonly entry: Entry;
  /** The latest watch of a screen or a camera, and the same while it lasts. */
  readonly watch = signal<Watch>();
  readonly watching = computed(() =>
    this.watch.value?.active.value ? this.watch.value : undefined,
  );
  /** Switches to a new version of the page, when one is ready. */
  readonly update = signal<() => void>();

  constructor(dependencies: Dependencies) {
    this.game = new GameState(dependencies);
    this.coach = new Coach(dependencies.solver, this.game);
    this.entry = new Entry(this.game, this.coach);
  }
}
