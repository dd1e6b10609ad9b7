import { type ReadonlySignal, signal } from "@preact/signals";
import type { Board, Metric } from "../core";
import type { SolverClient } from "../engine/client";
import { JobDriver } from "../engine/driver";
import type { QuestionOf } from "../engine/protocol";
import type { GameState } from "../game/state";

/** Finds a board at a chosen distance from the goal, and opens it. */
export class Exercises {
  private readonly wanted = signal<QuestionOf<"exercise">>();
  private readonly seed: () => number;
  readonly working: ReadonlySignal<boolean>;
  readonly last = signal<{ board: Board; distance: number; metric: Metric }>();

  constructor(solver: SolverClient, game: GameState) {
    this.seed = game.seed;
    this.working = new JobDriver<"exercise">(solver, {
      question: () => this.wanted.value,
      seconds: () => Infinity,
      onProgress: ({ report: board }) => {
        const wanted = this.wanted.value;
        if (!board || !wanted) return;
        this.last.value = { board, distance: wanted.distance, metric: wanted.metric };
        game.openRandom(board, wanted.goal, wanted.metric);
      },
      onFailure: (error) => game.notices.showError("solver-failed", error),
    }).working;
    game.session.start.subscribe(() => this.cancel());
  }

  request(distance: number, goal: Board, metric: Metric): void {
    this.wanted.value = { kind: "exercise", goal, metric, distance, seed: this.seed() };
  }

  cancel(): void {
    this.wanted.value = undefined;
  }
}
