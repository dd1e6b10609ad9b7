// The state of a lesson. `Tutor` asks the core for the next aim after each move, and tracks how
// much help the learner has asked for.

import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { type Board, type Direction, namedGoal } from "../core";
import { type Advice, advise, drill, type Technique } from "../core/lesson";
import type { Run } from "../core/moves";
import type { Game } from "../game/game";
import { runOn } from "../game/runs";
import { boardAt } from "../game/timeline";
import { readStored, type Store, writeStored } from "../platform/store";
import type { Lesson } from "./lesson";
import { gapPath } from "./path";
import { TECHNIQUES } from "./techniques";

/** The levels of help, from least to most. After the last comes "Do it for me". */
const HELP = ["none", "idea", "path", "move"] as const;
export type Help = (typeof HELP)[number];

/** Slow enough to follow each tile. */
const MILLISECONDS_A_MOVE = 650;

/** What the tutor needs of the app. */
export interface TutorHost {
  readonly game: Game;
  readonly lesson: ReadonlySignal<Lesson | undefined>;
  teach(drill?: string): void;
}

export class Tutor {
  readonly game: Game;
  private readonly host: TutorHost;
  private readonly store: Store;
  /** By technique, whether it has been explained. */
  private readonly explained = signal<Record<string, unknown>>({});
  private readonly asked = signal<{ aim: object; help: Help }>();
  /**
   * The board on which "Do it for me" makes its next move. Any other move stops the demonstration.
   */
  private readonly showingOn = signal<Board>();

  /** Undefined while there is no lesson. */
  readonly advice: ReadonlySignal<Advice | undefined> = computed(() =>
    this.adviceAt(this.game.session.timeline.value.at),
  );

  readonly aim = computed(() => (this.isDrillDone.value ? undefined : this.advice.value?.aim));

  private readonly aimName = computed(
    () => `${this.advice.value?.stagesDone} ${this.aim.value?.task}`,
  );

  /** A new object for each aim, so that the requested help resets when the aim changes. */
  private readonly aimIdentity = computed(() => [
    this.aimName.value,
    this.game.session.start.value,
  ]);

  /** The technique that is being practised alone. */
  readonly drilled = computed(() =>
    TECHNIQUES.find((technique) => technique === this.host.lesson.value?.drill),
  );

  /** Whether the drill is over, which it is once its first stage is complete. */
  readonly isDrillDone: ReadonlySignal<boolean> = computed(() => {
    const first = this.drilled.value && this.adviceAt(0);
    return first !== undefined && (this.advice.value?.stagesDone ?? 0) > first.stagesDone;
  });

  /**
   * The current level of help. After a placed tile is disturbed, the move to restore it is shown at
   * once.
   */
  readonly help: ReadonlySignal<Help> = computed(() => {
    if (this.aim.value?.task === "restore") return "move";
    return this.asked.value?.aim === this.aimIdentity.value ? this.asked.value.help : "none";
  });

  readonly suggestion: ReadonlySignal<Run | undefined> = computed(() => {
    const next = this.help.value === "move" && this.aim.value?.moves[0];
    return next ? runOn(this.game.session.board.value, next) : undefined;
  });

  /** The cells that the gap passes next, once the learner has asked to see them. */
  readonly path: ReadonlySignal<number[]> = computed(() => {
    const aim = this.aim.value;
    return aim && this.help.value === "path" ? gapPath(this.game.session.board.value, aim) : [];
  });

  /** A technique that the aim needs, and that has not been explained yet. */
  readonly newTechnique: ReadonlySignal<Technique | undefined> = computed(() => {
    const needed = this.help.value === "none" ? this.aim.value?.techniques : undefined;
    const drilled = needed?.find((technique) => technique === this.drilled.value);
    return (drilled ? [drilled] : needed)?.find((technique) => !this.explained.value[technique]);
  });

  readonly isShowing = computed(
    () => this.showingOn.value === this.game.session.board.value && this.aim.value !== undefined,
  );

  constructor(host: TutorHost, store: Store) {
    this.host = host;
    this.game = host.game;
    this.store = store;
    this.explained.value = readStored(store);
    this.dismissUsedTechniques();
    effect(() => {
      if (this.showingOn.value === undefined || !this.isShowing.value) return;
      const timer = setTimeout(() => this.showMove(), MILLISECONDS_A_MOVE);
      return () => clearTimeout(timer);
    });
  }

  /**
   * Does what the lesson's main button says: dismisses a technique, gives more help, or shows the
   * moves.
   */
  next(): void {
    const technique = this.newTechnique.value;
    const more = HELP[HELP.indexOf(this.help.value) + 1];
    if (!this.aim.value) return;
    if (technique) this.noteExplained(technique, true);
    else if (more) this.ask(more);
    else if (this.isShowing.value) this.showingOn.value = undefined;
    else this.showMove();
  }

  ask(help: Help): void {
    this.asked.value = { aim: this.aimIdentity.value, help };
  }

  /** Starts the same lesson or drill on a new board. */
  another(): void {
    const drilled = this.drilled.value;
    if (drilled) {
      this.practise(drilled);
      return;
    }
    batch(() => {
      this.game.open(this.game.shuffled());
      this.host.teach();
    });
  }

  /**
   * Starts a drill on a board of the current size, or on a 4x4 if that size never needs the
   * technique.
   */
  practise(technique: Technique, { explain } = { explain: false }): void {
    const { game } = this;
    for (const goal of [game.nextGoal(), namedGoal("blank-last", 4, 4)]) {
      const start = drill(technique, goal, game.seed());
      if (!start) continue;
      batch(() => {
        if (explain) this.noteExplained(technique, false);
        game.open(game.dealt(start, goal, { origin: "drill" }));
        this.host.teach(technique);
      });
      return;
    }
  }

  private adviceAt(cursor: number): Advice | undefined {
    const { timeline, solvable } = this.game.session;
    const { lesson } = this.host;
    if (!lesson.value || !solvable.value) return undefined;
    const { goal, moves } = timeline.value;
    const { from } = lesson.value;
    return advise(boardAt(timeline.value, from), goal, moves.slice(from, cursor));
  }

  private showMove(): void {
    const { session } = this.game;
    const aim = this.aimName.value;
    batch(() => {
      session.push(this.aim.value?.moves[0] as Direction);
      this.showingOn.value = this.aimName.value === aim ? session.board.value : undefined;
    });
  }

  /** Marks a technique as explained when the learner completes a stage with its card in view. */
  private dismissUsedTechniques(): void {
    let technique: Technique | undefined;
    let placed = 0;
    let start = this.game.session.start.value;
    effect(() => {
      const now = this.game.session.start.value;
      const stagesDone = this.advice.value?.stagesDone ?? 0;
      if (technique && now === start && stagesDone > placed) this.noteExplained(technique, true);
      technique = this.newTechnique.value;
      placed = stagesDone;
      start = now;
    });
  }

  private noteExplained(technique: Technique, isExplained: boolean): void {
    this.explained.value = { ...this.explained.peek(), [technique]: isExplained };
    writeStored(this.store, { [technique]: isExplained });
  }
}
