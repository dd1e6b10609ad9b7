import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Solution, strategyFor } from "../core";
import type { SolverClient } from "../engine/client";
import { JobDriver } from "../engine/driver";
import type { QuestionOf } from "../engine/protocol";
import { followedSolution } from "./solution";
import type { Timeline } from "./timeline";

interface SearchRequest {
  question: QuestionOf<"solve">;
  /** The moves that lead to the board in question. */
  made: string;
  /** Asked by the page itself and not by the user, so that nothing shows while it runs. */
  quiet: boolean;
  /** How long to go on once a first answer exists, if not for the time that is usual at this size. */
  seconds?: number | undefined;
  onAnswer(answer: Solution): void;
}

/** Most proofs arrive within this time, and a long first answer would only flash by before them. */
const GRACE_MILLISECONDS = 250;

/** The one search of the game in hand. It passes on ever better answers for a limited time. */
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
        return request ? (request.seconds ?? strategyFor(request.question.goal).seconds) : 0;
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

  /** A search goes on while its solution is followed, and a quiet one wherever the cursor goes. */
  bearsOn(before: Timeline, next: Timeline): boolean {
    const { made = "", quiet } = this.request.peek() ?? {};
    if (next.moves === before.moves && (quiet || next.at === before.at)) return true;
    const from = followedSolution(next)?.from ?? Infinity;
    const isFollowed = from <= made.length && next.at < next.moves.length;
    return !quiet && isFollowed && next.moves.startsWith(made);
  }

  /** Ends the search with the best answer so far. */
  stop(): void {
    const [request, answer] = [this.request.peek(), this.driver.report.peek()];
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
