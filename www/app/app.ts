import { computed, signal } from "@preact/signals";
import { Coach } from "../coach/coach";
import { Entry } from "../entry/entry";
import { type Dependencies, GameState } from "../game/state";
import type { Watch } from "../live/watch";
import type { Storage } from "../platform/store";
import type { Tutor } from "../tutor/tutor";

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
  readonly storage: Storage;
  /** Set once the tutor has been downloaded. */
  readonly teaching = signal<{ tutor: Tutor; toSay(): string }>();
  /** The same, but only during a lesson. */
  readonly lesson = computed(() =>
    this.game.session.isInLesson.value ? this.teaching.value : undefined,
  );
  /** The move to mark on the board in place of a solution's. */
  readonly suggestion = computed(() => (this.lesson.value?.tutor ?? this.coach).suggestion.value);
  /** Switches to a new version of the page, when one is ready. */
  readonly update = signal<() => void>();

  constructor(dependencies: Dependencies & { storage: Storage }) {
    this.storage = dependencies.storage;
    this.game = new GameState(dependencies);
    this.coach = new Coach(dependencies.solver, this.game, this.storage("results"));
    this.entry = new Entry(this.game, this.coach);
  }

  /** What Space and the media keys do. */
  next(): void {
    (this.lesson.value?.tutor ?? this.coach).next();
  }

  /** In a lesson, the solver's hint could move a placed tile, so the tutor gives its own. */
  hint(): void {
    if (this.lesson.value) this.lesson.value.tutor.ask("move");
    else this.coach.hint();
  }

  teach(): void {
    const { game } = this;
    game.playback.pause();
    if (game.session.status.value.kind === "solved") game.shuffle();
    game.session.beginLesson();
  }
}
