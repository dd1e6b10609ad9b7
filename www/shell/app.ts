import { signal } from "@preact/signals";
import { Coach } from "../coach/coach";
import { Entry } from "../entry/entry";
import { type Dependencies, GameState } from "../game/state";

/** All of the page's state. It needs the core, and so is created once that has loaded. */
export class App {
  readonly game: GameState;
  readonly coach: Coach;
  readonly entry: Entry;
  /** Switches to a new version of the page, when one is ready. */
  readonly update = signal<() => void>();

  constructor(dependencies: Dependencies) {
    this.game = new GameState(dependencies);
    this.coach = new Coach(dependencies.solver, this.game);
    this.entry = new Entry(this.game, this.coach);
  }
}
