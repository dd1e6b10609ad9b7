import { type ReadonlySignal, signal } from "@preact/signals";
import type { Board } from "../core";
import type { SolverClient } from "../engine/client";
import type { QuestionOf } from "../engine/protocol";
import type { GameState } from "../game/state";
import { Query } from "./query";

/** Finds a board at a chosen distance from the goal, and opens it. */
export class Exercises {
  private readonly wanted = signal<QuestionOf<"exercise">>();
  private readonly seed: () => number;
  readonly working: ReadonlySignal<boolean>;
  readonly last = signal<{ board: Board; distance: number }>();

  constructor(solver: SolverClient, game: GameState) {
    this.seed = game.seed;
    const query = new Query<"exercise">(solver, game.notices, {
      question: () => this.wanted.value,
      seconds: () => Infinity,
    });
    this.working = query.working;
    query.report.subscribe((board) => {
      const wanted = this.wanted.value;
      if (!board || !wanted) return;
      this.last.value = { board, distance: wanted.distance };
      game.openRandom(board, wanted.goal);
    });
    game.session.start.subscribe(() => this.cancel());
  }

  request(distance: number, goal: Board): void {
    this.wanted.value = {
      kind: "exercise",
      goal,
      distance,
      seed: this.seed(),
    };
  }

  cancel(): void {
    this.wanted.value = undefined;
  }
}
