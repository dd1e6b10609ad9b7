import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { type Board, strategyFor } from "../core";
import type { Run } from "../core/moves";
import type { Slip } from "../core/search";
import type { SolverClient } from "../engine/client";
import { JobDriver } from "../engine/driver";
import type { QuestionOf } from "../engine/protocol";
import { pusherOf, runOn, stepsOf } from "../game/runs";
import type { Session } from "../game/session";
import { followedSolution } from "../game/solution";
import type { GameState } from "../game/state";
import type { Store } from "../platform/store";
import { Exercises } from "./exercises";
import { Results } from "./results";

export type Tab = "moves" | "review" | "practice";

/** A move that the coach points out on the board at the cursor. */
export interface Suggestion extends Run {
  /** Proven to lead nearer, and not only the first move of the best way found. */
  certain: boolean;
  /** The move, from 1, that the game made instead. */
  insteadOf?: number;
}

const MOST_SECONDS_FOR_HINT = 10;
const LEAST_SECONDS_FOR_REVIEW = 5;

/** Hints, the read-out of moves left, reviews and exercises. It asks the solver only for what is in view. */
export class Coach {
  private readonly session: Session;
  /** Each holds for one board, and so lapses with the next move. */
  private readonly hinted = signal<Board>();
  private readonly visited = signal<{ board: Board; slip: Slip }>();

  readonly tab = signal<Tab>("moves");
  /** The legal moves of a pasted answer to the puzzle in hand. */
  readonly answer = signal<{ start: Board; moves: string }>();

  readonly hints: JobDriver<"hint">;
  readonly review: JobDriver<"review">;
  readonly answerReview: JobDriver<"review">;
  readonly splits: JobDriver<"splits">;
  readonly exercises: Exercises;
  readonly results: Results;

  /** The moves of the game under review, as its report counts them. */
  readonly reviewedSteps = computed(() => {
    const { moves, metric } = this.session.record.value;
    return stepsOf(moves, metric);
  });

  readonly mayHint: ReadonlySignal<boolean> = computed(
    () => !["solved", "unsolvable"].includes(this.session.status.value.kind),
  );

  readonly wantsHint: ReadonlySignal<boolean> = computed(
    () => this.hinted.value === this.session.board.value && this.mayHint.value,
  );

  readonly suggestion: ReadonlySignal<Suggestion | undefined> = computed(() => {
    const board = this.session.board.value;
    const visited = this.visited.value;
    if (visited?.board === board && this.tab.value === "review") {
      const { at, better, certain } = visited.slip;
      // No move is better than one that left the goal itself.
      return better === undefined
        ? undefined
        : { ...runOn(board, better), certain, insteadOf: at + 1 };
    }
    return this.wantsHint.value ? this.findHint() : undefined;
  });

  /** Whether the user has reached the goal with no slip, undo or help. */
  readonly isPerfect: ReadonlySignal<boolean> = computed(() => {
    const { exact, slips } = this.review.report.value ?? {};
    return this.session.record.value.unaided && exact === true && slips?.length === 0;
  });

  constructor(solver: SolverClient, game: GameState, resultsStore: Store) {
    const { session, settings, notices } = game;
    this.session = session;
    const { start, goal, metric, board, record, solvable } = session;
    const onFailure = (error: unknown): void => notices.showError("solver-failed", error);
    const usual = (): number => strategyFor(goal.peek()).seconds;
    const reviewOf = <K extends "review" | "splits">(
      kind: K,
      wanted: () => string | undefined,
    ): JobDriver<K> => {
      const reviewed = computed(wanted);
      const question = (moves: string) =>
        ({
          kind,
          start: start.value,
          goal: goal.value,
          metric: metric.value,
          moves,
        }) as QuestionOf<K>;
      return new JobDriver<K>(solver, {
        question: () =>
          reviewed.value !== undefined && solvable.value ? question(reviewed.value) : undefined,
        seconds: () => Math.max(LEAST_SECONDS_FOR_REVIEW, usual()),
        onFailure,
      });
    };
    const looking = computed(
      () => solvable.value && (settings.value.readOut || this.wantsHint.value),
    );
    this.hints = new JobDriver<"hint">(solver, {
      question: () =>
        looking.value
          ? { kind: "hint", board: board.value, goal: goal.value, metric: metric.value }
          : undefined,
      seconds: () => Math.min(MOST_SECONDS_FOR_HINT, usual()),
      onFailure,
    });
    const inReview = (moves: string): string | undefined =>
      (this.tab.value === "review" && moves) || undefined;
    this.review = reviewOf("review", () => inReview(record.value.moves));
    // The solver's moves follow no stages.
    this.splits = reviewOf("splits", () =>
      inReview(record.value.moves.slice(0, record.value.solution?.from)),
    );
    this.answerReview = reviewOf("review", () =>
      this.answer.value?.start === start.value ? this.answer.value.moves : undefined,
    );

    this.reviewFinishedGames();
    effect(() => {
      session.timeline.value;
      if (this.tab.value === "review") session.protectMoves();
      if (this.hints.report.value || this.review.report.value) session.noteHelp();
    });
    this.exercises = new Exercises(solver, game);
    this.results = new Results(game, resultsStore);
  }

  hint(): void {
    batch(() => {
      this.visited.value = undefined;
      this.hinted.value = this.session.board.value;
      this.session.noteHelp();
      if (this.hints.failed.value) this.hints.resume();
    });
  }

  retryReview(): void {
    for (const job of [this.review, this.splits]) if (job.failed.value) job.resume();
  }

  /** Makes the move that the page shows: the suggested one, or else the next of the line. */
  next(): void {
    const suggestion = this.suggestion.value;
    const { upcoming, board } = this.session;
    if (suggestion && `${suggestion.tiles}` !== `${upcoming.value[0]?.tiles}`)
      this.session.slideFrom(board.value.tiles.indexOf(pusherOf(suggestion)));
    else this.session.step(1);
  }

  /** Goes to a move of the game under review, leaving any side line. */
  goTo(made: number): void {
    const { session } = this;
    const index = this.reviewedSteps.value.cursorAfter(made);
    if (session.record.value === session.timeline.value) session.seek(index);
    else session.returnToRecord(index);
  }

  /** Goes to the board before a slip, and points out the better move there. */
  visit(slip: Slip): void {
    batch(() => {
      this.goTo(slip.at);
      this.tab.value = "review";
      this.visited.value = { board: this.session.board.value, slip };
    });
  }

  /** A game that reaches the goal without the solver opens its review, and the next puzzle closes it. */
  private reviewFinishedGames(): void {
    const { start, moves, endsAtGoal, timeline } = this.session;
    const hasSolution = computed(() => timeline.value.solution !== undefined);
    let seen: Board | undefined;
    effect(() => {
      if (moves.value !== "" && endsAtGoal.value && !hasSolution.value) this.tab.value = "review";
      else if (start.value !== seen && this.tab.peek() === "review") this.tab.value = "moves";
      seen = start.value;
    });
  }

  /** A solution on show is its own hint, since a different one would lead the user off it. */
  private findHint(): Suggestion | undefined {
    const [next] = this.session.upcoming.value;
    if (next && followedSolution(this.session.timeline.value))
      return { ...next, certain: this.session.status.value.kind === "shortest" };
    const { next: hint, proven = false } = this.hints.report.value ?? {};
    return hint && (proven || !this.hints.working.value)
      ? { ...runOn(this.session.board.value, hint), certain: proven }
      : undefined;
  }
}
