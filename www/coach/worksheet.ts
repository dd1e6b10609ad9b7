// Generates the distinct boards of a printed worksheet, with their shortest solutions.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Board, Metric } from "../core";
import type { Dealt } from "../core/search";
import type { SolverClient } from "../engine/client";
import { JobDriver } from "../engine/driver";
import type { QuestionOf } from "../engine/protocol";
import type { Game } from "../game/game";

/** A finished worksheet. */
export interface Sheet {
  goal: Board;
  metric: Metric;
  boards: Dealt[];
}

export class Worksheet {
  private readonly wanted = signal<QuestionOf<"deal">>();
  private readonly job: JobDriver<"deal">;
  private readonly seed: () => number;

  /** Set if the chosen distances have too few different boards. */
  readonly hasTooFew = computed(() => this.job.report.value?.refusal !== undefined);

  /** How many boards are ready, while more are being sought. */
  readonly progress: ReadonlySignal<number | undefined> = computed(() =>
    this.job.working.value ? (this.job.report.value?.boards.length ?? 0) : undefined,
  );

  readonly sheet: ReadonlySignal<Sheet | undefined> = computed(() => {
    const wanted = this.wanted.value;
    const boards = this.job.report.value?.boards;
    if (!wanted || boards?.length !== wanted.count) return undefined;
    return { goal: wanted.goal, metric: wanted.metric, boards };
  });

  constructor(solver: SolverClient, game: Game) {
    this.seed = game.seed;
    this.job = new JobDriver<"deal">(solver, {
      question: () => this.wanted.value,
      seconds: () => Infinity,
      onFailure: (error) => game.notices.showError("solver-failed", error),
    });
  }

  request(goal: Board, metric: Metric, distances: [number, number], count: number): void {
    const seed = this.seed();
    this.wanted.value = { kind: "deal", goal, metric, distances, count, seed, solved: true };
  }

  /** Stops the dealing, and drops any finished sheet. */
  cancel(): void {
    this.wanted.value = undefined;
  }
}
