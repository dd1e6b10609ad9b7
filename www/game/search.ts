// Runs the solver's search for the current game, and reports each answer to the session.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Solution, strategyFor } from "../core";
import type { SolverClient } from "../engine/client";
import { JobDriver } from "../engine/driver";
import type { QuestionOf } from "../engine/protocol";
import { followedSolution } from "./solution";
import type { Timeline } from "./timeline";

interface SearchRequest {
  question: QuestionOf<"solve">;
  /** The moves from the puzzle's start to the board that is being solved. */
  made: string;
  /** Set for a background search that the user did not ask for. No progress is shown for it. */
  quiet: boolean;
  onAnswer(answer: Solution): void;
}

/**
 * How long an unproven answer is held back. Most proofs arrive sooner, and would replace it at
 * once.
 */
const GRACE_MILLISECONDS = 250;

/**
 * The game's single search. It reports improving answers until it has a proof, or time runs out.
 */
export class Search {
  private readonly request = signal<SearchRequest>();
  private readonly driver: JobDriver<"solve">;

  /** Whether a search that the user asked for is under way. */
  readonly running: ReadonlySignal<boolean> = computed(() => this.request.value?.quiet === false);

  constructor(solver: SolverClient, onFailure: (error: unknown) => void) {
    this.driver = new JobDriver<"solve">(solver, {
      question: () => this.request.value?.question,
      seconds: () => {
        const request = this.request.value;
        return request
          ? (request.question.seconds ?? strategyFor(request.question.goal).seconds)
          : 0;
      },
      onProgress: ({ report, finished, milliseconds }) => {
        if (finished) this.stop();
        else if (milliseconds >= GRACE_MILLISECONDS) this.request.value?.onAnswer(report);
      },
      onFailure: (error) => {
        this.stop();
        onFailure(error);
      },
    });
  }

  begin(request: SearchRequest): void {
    this.request.value = request;
  }

  /**
   * Returns whether the search is still useful after the timeline changes from `before` to `next`.
   * The user's search is useful while its solution is followed, and a quiet one until the moves
   * change.
   */
  bearsOn(before: Timeline, next: Timeline): boolean {
    const { made = "", quiet } = this.request.peek() ?? {};
    if (next.moves === before.moves && (quiet || next.at === before.at)) return true;
    const from = followedSolution(next)?.from ?? Infinity;
    const isFollowed = from <= made.length && next.at < next.moves.length;
    return !quiet && isFollowed && next.moves.startsWith(made);
  }

  /** Ends the search with the best answer so far. */
  stop(): void {
    const request = this.request.peek();
    const answer = this.driver.report.peek();
    batch(() => {
      this.drop();
      if (answer) request?.onAnswer(answer);
    });
  }

  /** Ends the search and discards any answer that is held back. */
  drop(): void {
    this.request.value = undefined;
  }
}
