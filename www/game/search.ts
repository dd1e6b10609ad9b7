import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { type Board, type Solution, strategyFor } from "../core";
import type { SolverClient } from "../engine/client";

interface SearchRequest {
  start: Board;
  goal: Board;
  /** Asked by the page itself and not by the user, so that nothing shows while it runs. */
  quiet: boolean;
  /** How long to go on once a first answer exists, if not for the time that is usual at this size. */
  seconds?: number;
  onAnswer(answer: Solution): void;
}

/** Most proofs arrive within this time, and a long first answer would only flash by before them. */
const GRACE_MILLISECONDS = 250;

/** Puts one question at a time to the solver, and passes on ever better answers for a limited time. */
export class Search {
  private readonly solver: SolverClient;
  private readonly onFailure: (cause: unknown) => void;
  private readonly inView = signal(false);
  private graceTimer: ReturnType<typeof setTimeout> | undefined;
  private limitTimer: ReturnType<typeof setTimeout> | undefined;
  private withdraw: (() => void) | undefined;
  private release: (() => void) | undefined;

  /** Whether a search that the user asked for is under way. */
  readonly running: ReadonlySignal<boolean> = this.inView;

  constructor(solver: SolverClient, onFailure: (cause: unknown) => void) {
    this.solver = solver;
    this.onFailure = onFailure;
  }

  begin({ start, goal, quiet, seconds, onAnswer }: SearchRequest): void {
    this.drop();
    let inGrace = !quiet;
    const endGrace = (): void => {
      inGrace = false;
      this.passOnHeldAnswer();
    };
    const limit = 1000 * (seconds ?? strategyFor(start).seconds);
    this.graceTimer = setTimeout(endGrace, GRACE_MILLISECONDS);
    this.inView.value = !quiet;
    this.withdraw = this.solver.run<"solve">({
      question: { kind: "solve", start, goal },
      onProgress: ({ report, finished }) => {
        this.limitTimer ??= setTimeout(() => this.stop(), limit);
        this.release = () => onAnswer(report);
        if (finished) this.stop();
        else if (!inGrace) this.passOnHeldAnswer();
      },
      onFailure: (cause) => {
        this.stop();
        this.onFailure(cause);
      },
    });
  }

  /** Ends the search with the best answer so far. */
  stop(): void {
    const { release } = this;
    batch(() => {
      this.drop();
      release?.();
    });
  }

  /** Ends the search and discards any answer that is held back. */
  drop(): void {
    this.withdraw?.();
    clearTimeout(this.graceTimer);
    clearTimeout(this.limitTimer);
    this.limitTimer = undefined;
    this.release = undefined;
    this.inView.value = false;
  }

  private passOnHeldAnswer(): void {
    const { release } = this;
    this.release = undefined;
    release?.();
  }
}
