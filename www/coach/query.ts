import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { SolverClient } from "../engine/client";
import type { Kind, QuestionOf, ReportOf } from "../engine/protocol";
import type { Notices } from "../platform/notices";

interface Plan<K extends Kind> {
  /** Undefined while nothing is to be asked. */
  question(): QuestionOf<K> | undefined;
  /** How long the solver may work on it. Time spent waiting for other jobs does not count. */
  seconds(question: QuestionOf<K>): number;
}

/** Keeps the solver working on a question that follows the page's state. Its report is never about an earlier question. */
export class Query<K extends Kind> {
  private readonly question: ReadonlySignal<QuestionOf<K> | undefined>;
  private readonly latest = signal<{
    question: QuestionOf<K>;
    report?: ReportOf<K>;
    done: boolean;
    milliseconds: number;
  }>();
  private readonly extension = signal<{ question: QuestionOf<K>; milliseconds: number }>();
  private readonly known = computed(() =>
    this.latest.value?.question === this.question.value ? this.latest.value : undefined,
  );

  readonly report: ReadonlySignal<ReportOf<K> | undefined> = computed(
    () => this.known.value?.report,
  );

  readonly working: ReadonlySignal<boolean> = computed(
    () => this.question.value !== undefined && !this.known.value?.done,
  );

  constructor(solver: SolverClient, notices: Notices, plan: Plan<K>) {
    this.question = computed(plan.question);
    effect(() => {
      const question = this.question.value;
      const extension = this.extension.value;
      if (!question) return;
      const limit =
        extension?.question === question ? extension.milliseconds : 1000 * plan.seconds(question);
      const withdraw = solver.run<K>({
        question,
        onProgress: ({ report, finished, milliseconds }) => {
          const done = finished || milliseconds >= limit;
          if (done) withdraw();
          this.latest.value = { question, report, done, milliseconds };
        },
        onFailure: (cause) => {
          this.latest.value = { question, done: true, milliseconds: 0 };
          notices.showError("solver-failed", cause);
        },
      });
      return withdraw;
    });
  }

  /** Goes on with a question whose time ran out. */
  extend(seconds: number): void {
    const known = this.known.value;
    if (!known) return;
    this.latest.value = { ...known, done: false };
    this.extension.value = {
      question: known.question,
      milliseconds: known.milliseconds + 1000 * seconds,
    };
  }
}
