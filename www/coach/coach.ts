// Asks the solver for hints, the number of moves left, reviews and exercises. Each job runs only
// while the page needs its result.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Board, strategyFor } from "../core";
import type { Run } from "../core/moves";
import type { SolverClient } from "../engine/client";
import { JobDriver } from "../engine/driver";
import type { QuestionOf } from "../engine/protocol";
import type { Game } from "../game/game";
import { runOn, stepsOf } from "../game/runs";
import type { Session } from "../game/session";
import { countSolutions } from "./counting";
import { Exercises } from "./exercises";

/** A move that the coach points out on the board at the cursor. */
export interface Suggestion extends Run {
  /**
   * Whether the move is proven to lead nearer to the goal. If not, it begins the best way found.
   */
  certain: boolean;
  /** In a review: the number, from 1, of the move that the game made instead. */
  insteadOf?: number;
}

const MOST_SECONDS_FOR_HINT = 10;
const LEAST_SECONDS_FOR_REVIEW = 5;

export class Coach {
  private readonly session: Session;
  /** The board that a hint was requested for. The hint expires at the next move. */
  private readonly hinted = signal<Board>();

  /** The legal moves of a pasted answer to the current puzzle. */
  readonly answer = signal<{ start: Board; moves: string }>();

  readonly hints: JobDriver<"hint">;
  readonly review: JobDriver<"review">;
  readonly answerReview: JobDriver<"review">;
  readonly splits: JobDriver<"splits">;
  readonly exercises: Exercises;
  /**
   * The number of shortest solutions from the board where the shown proof begins, once it is known.
   */
  readonly solutionCount: ReadonlySignal<number | undefined>;

  /** The steps of the game under review, in the review's metric. */
  readonly reviewedSteps = computed(() => {
    const { moves, metric } = this.session.record.value;
    return stepsOf(moves, metric);
  });

  /**
   * Whether a hint can be asked for: the board is solvable and unsolved, and no solution is shown
   * or sought.
   */
  readonly mayHint: ReadonlySignal<boolean> = computed(
    () => this.session.status.value.kind === "playing",
  );

  readonly wantsHint: ReadonlySignal<boolean> = computed(
    () => this.hinted.value === this.session.board.value && this.mayHint.value,
  );

  /** The hint that was asked for, once it is proven or the time for it is up. */
  readonly hint: ReadonlySignal<Suggestion | undefined> = computed(() => {
    const { next, proven = false } = this.hints.report.value ?? {};
    const isReady = this.wantsHint.value && (proven || !this.hints.working.value);
    return isReady && next
      ? { ...runOn(this.session.board.value, next), certain: proven }
      : undefined;
  });

  /** Whether the user has reached the goal by a shortest way, with no undo or help. */
  readonly isPerfect: ReadonlySignal<boolean> = computed(() => {
    const { exact, slips } = this.review.report.value ?? {};
    const { help, isOver } = this.session.attempt.value;
    const { parent, metric, extraTaps } = this.session.record.value;
    const hasExtraTaps = metric === "multi" && Boolean(extraTaps?.length);
    return isOver && !help && !parent && !hasExtraTaps && exact === true && slips?.length === 0;
  });

  constructor(solver: SolverClient, game: Game, isReviewing: ReadonlySignal<boolean>) {
    const { session, settings, notices } = game;
    this.session = session;
    const { start, goal, metric, board, record, solvable } = session;
    const onFailure = (error: unknown): void => notices.showError("solver-failed", error);
    const usualSeconds = (): number => strategyFor(goal.peek()).seconds;

    const needsHints = computed(
      () => solvable.value && (settings.value.readOut || this.wantsHint.value),
    );
    this.hints = new JobDriver<"hint">(solver, {
      question: () =>
        needsHints.value
          ? { kind: "hint", board: board.value, goal: goal.value, metric: metric.value }
          : undefined,
      seconds: () => Math.min(MOST_SECONDS_FOR_HINT, usualSeconds()),
      onProgress: () => session.noteHelp("moves-left"),
      onFailure,
    });

    /**
     * Creates a job that reviews the moves that `wanted` returns, and idles while it returns
     * undefined.
     */
    function reviewOf<K extends "review" | "splits">(
      kind: K,
      wanted: () => string | undefined,
    ): JobDriver<K> {
      const moves = computed(wanted);
      return new JobDriver<K>(solver, {
        question: () => {
          if (moves.value === undefined || !solvable.value) return undefined;
          const puzzle = { start: start.value, goal: goal.value, metric: metric.value };
          return { kind, ...puzzle, moves: moves.value } as QuestionOf<K>;
        },
        seconds: () => Math.max(LEAST_SECONDS_FOR_REVIEW, usualSeconds()),
        onFailure,
      });
    }

    // Review a just-finished game automatically, for the summary under the board.
    const isJustFinished = computed(
      () => session.status.value.kind === "solved" && record.value.played && !record.value.solution,
    );
    this.review = reviewOf("review", () =>
      isReviewing.value || isJustFinished.value ? record.value.moves || undefined : undefined,
    );
    // Split only the moves before a solution into stages, because the solver does not work row by
    // row.
    this.splits = reviewOf("splits", () => {
      const { moves, solution } = record.value;
      const own = moves.slice(0, record.value.played ? solution?.from : undefined);
      const isSolvers = !record.value.played && record.value.recorded === 0;
      const hasStages = !isSolvers && !session.isVariant.value;
      return isReviewing.value && hasStages ? own || undefined : undefined;
    });
    this.answerReview = reviewOf("review", () =>
      this.answer.value?.start === start.value ? this.answer.value.moves : undefined,
    );
    this.exercises = new Exercises(solver, game);
    this.solutionCount = countSolutions(solver, session);
  }

  askForHint(): void {
    if (!this.mayHint.value) return;
    batch(() => {
      this.hinted.value = this.session.board.value;
      this.session.noteHelp("hint");
      if (this.hints.failed.value) this.hints.resume();
    });
  }

  /**
   * Cancels the hint and any exercise that is being generated. Called when the activity changes.
   */
  forget(): void {
    this.hinted.value = undefined;
    this.exercises.cancel();
  }

  retryReview(): void {
    for (const job of [this.review, this.splits]) if (job.failed.value) job.resume();
  }

  /** Goes to the board after this many moves of the game under review, leaving any side line. */
  goTo(made: number): void {
    const { session } = this;
    const index = this.reviewedSteps.value.cursorAfter(made);
    if (session.record.value === session.timeline.value) session.seek(index);
    else session.returnToRecord(index);
  }
}
