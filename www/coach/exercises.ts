// Exercises for the Practice page: boards that the solver generates at a chosen distance from the
// goal.

import { type ReadonlySignal, signal } from "@preact/signals";
import type { Board, Metric } from "../core";
import type { SolverClient } from "../engine/client";
import { JobDriver } from "../engine/driver";
import type { QuestionOf } from "../engine/protocol";
import type { Game } from "../game/game";

/** Finds a board at a chosen distance from the goal, and opens it. */
export class Exercises {
  private readonly wanted = signal<QuestionOf<"exercise">>();
  private readonly seed: () => number;
  readonly working: ReadonlySignal<boolean>;

  constructor(solver: SolverClient, game: Game) {
    this.seed = game.seed;
    this.working = new JobDriver<"exercise">(solver, {
      question: () => this.wanted.value,
      seconds: () => Infinity,
      onProgress: ({ report: board }) => {
        const wanted = this.wanted.value;
        if (!board || !wanted) return;
        const { goal, metric } = wanted;
        const distance = { moves: wanted.distance, metric };
        game.open(game.dealt(board, goal, { origin: "exercise", metric, distance }));
      },
      onFailure: (error) => game.notices.showError("solver-failed", error),
    }).working;
  }

  request(distance: number, goal: Board, metric: Metric): void {
    this.wanted.value = { kind: "exercise", goal, metric, distance, seed: this.seed() };
  }

  cancel(): void {
    this.wanted.value = undefined;
  }
}
