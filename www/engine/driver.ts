// Runs a solver job from signals: the job follows the page's state, and its report is a signal.

import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { SolverClient } from "./client";
import type { Kind, ProgressOf, QuestionOf, ReportOf } from "./protocol";

/** What a `JobDriver` asks the solver, for how long, and whom it tells. */
interface Plan<K extends Kind> {
  /**
   * Returns the question, or undefined to stay idle. The job restarts when the question changes.
   */
  question(): QuestionOf<K> | undefined;
  /** How long the solver may work after its first report. Waiting for other jobs does not count. */
  seconds(): number;
  /** `finished` is also set on the report with which the time ran out. */
  onProgress?(progress: ProgressOf<K>): void;
  onFailure(error: unknown): void;
}

interface LatestReport<K extends Kind> {
  question: QuestionOf<K>;
  report?: ReportOf<K> | undefined;
  stage: "working" | "done" | "failed";
}

/**
 * Keeps the solver working on the plan's current question. `report` is cleared when the question
 * changes, so it is never stale.
 */
export class JobDriver<K extends Kind> {
  private readonly question: ReadonlySignal<QuestionOf<K> | undefined>;
  private readonly latest = signal<LatestReport<K>>();
  private readonly renewal = signal<{ question: QuestionOf<K>; seconds: number | undefined }>();
  private readonly outcome = computed(() =>
    this.latest.value?.question === this.question.value ? this.latest.value : undefined,
  );

  readonly report = computed(() => this.outcome.value?.report);
  readonly failed = computed(() => this.outcome.value?.stage === "failed");
  readonly working = computed(
    () =>
      this.question.value !== undefined && (this.outcome.value?.stage ?? "working") === "working",
  );

  constructor(solver: SolverClient, plan: Plan<K>) {
    this.question = computed(plan.question);
    effect(() => {
      const question = this.question.value;
      const renewal = this.renewal.value;
      const seconds = renewal?.question === question ? renewal?.seconds : undefined;
      return (
        question && untracked(() => this.run(solver, plan, question, seconds ?? plan.seconds()))
      );
    });
  }

  /** Continues a job that ran out of time, or retries one that failed. */
  resume(seconds?: number): void {
    const outcome = this.outcome.peek();
    if (!outcome) return;
    batch(() => {
      this.latest.value = { ...outcome, stage: "working" };
      this.renewal.value = { question: outcome.question, seconds };
    });
  }

  /**
   * Submits a job, and stops it after `seconds` of solver time. Returns a function that cancels it.
   */
  private run(
    solver: SolverClient,
    plan: Plan<K>,
    question: QuestionOf<K>,
    seconds: number,
  ): () => void {
    let left = 1000 * seconds;
    let counted = Infinity;
    const withdraw = solver.run<K>({
      question,
      onProgress: (progress) => {
        // The solver's clock restarts if another job interrupts this one, so ignore a negative
        // difference.
        left -= Math.max(0, progress.milliseconds - counted);
        counted = progress.milliseconds;
        const finished = progress.finished || left <= 0;
        if (finished) withdraw();
        batch(() => {
          const stage = finished ? "done" : "working";
          this.latest.value = { question, report: progress.report, stage };
          plan.onProgress?.({ ...progress, finished });
        });
      },
      onFailure: (error) =>
        batch(() => {
          this.latest.value = { question, report: this.report.peek(), stage: "failed" };
          plan.onFailure(error);
        }),
    });
    return withdraw;
  }
}
