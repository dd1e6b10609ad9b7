import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { type Board, type Direction, strategyFor } from "../core";
import type { TileMove } from "../core/moves";
import type { Slip } from "../core/search";
import type { SolverClient } from "../engine/client";
import type { Session } from "../game/session";
import { followedSolution } from "../game/solution";
import type { GameState } from "../game/state";
import { tileMoveOn } from "../game/timeline";
import { Exercises } from "./exercises";
import { Query } from "./query";
import { Stopwatch } from "./stopwatch";

export type Tab = "moves" | "review" | "practice";

/** A move that the coach points out on the board at the cursor. */
export interface Suggestion extends TileMove {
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

  readonly hints: Query<"hint">;
  readonly review: Query<"review">;
  readonly answerReview: Query<"review">;
  readonly stopwatch: Stopwatch;
  readonly exercises: Exercises;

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
      return better && { ...tileMoveOn(board, better), certain, insteadOf: at + 1 };
    }
    const hint = this.wantsHint.value ? this.findHint() : undefined;
    return hint && { ...tileMoveOn(board, hint.direction), certain: hint.certain };
  });

  constructor(solver: SolverClient, game: GameState) {
    const { session, settings, notices } = game;
    this.session = session;
    const { start, goal, board, moves, solvable } = session;
    const usual = (): number => strategyFor(goal.peek()).seconds;
    const reviewOf = (wanted: () => string | undefined): Query<"review"> => {
      const reviewed = computed(wanted);
      return new Query<"review">(solver, notices, {
        question: () =>
          reviewed.value !== undefined && solvable.value
            ? { kind: "review", start: start.value, goal: goal.value, moves: reviewed.value }
            : undefined,
        seconds: () => Math.max(LEAST_SECONDS_FOR_REVIEW, usual()),
      });
    };
    const looking = computed(
      () => solvable.value && (settings.value.readOut || this.wantsHint.value),
    );
    this.hints = new Query<"hint">(solver, notices, {
      question: () =>
        looking.value ? { kind: "hint", board: board.value, goal: goal.value } : undefined,
      seconds: () => Math.min(MOST_SECONDS_FOR_HINT, usual()),
    });
    this.review = reviewOf(() =>
      this.tab.value === "review" && moves.value ? moves.value : undefined,
    );
    this.answerReview = reviewOf(() =>
      this.answer.value?.start === start.value ? this.answer.value.moves : undefined,
    );

    this.reviewFinishedGames();
    this.stopwatch = new Stopwatch(session);
    this.exercises = new Exercises(solver, game);
  }

  hint(): void {
    batch(() => {
      this.visited.value = undefined;
      this.hinted.value = this.session.board.value;
    });
  }

  /** Goes to the board before a slip, and points out the better move there. */
  visit(slip: Slip): void {
    batch(() => {
      this.session.seek(slip.at);
      this.tab.value = "review";
      this.visited.value = { board: this.session.board.value, slip };
    });
  }

  /** A game that reaches the goal without the solver opens its review, and the next puzzle closes it. */
  private reviewFinishedGames(): void {
    const { start, moves, endsAtGoal, timeline } = this.session;
    const unaided = computed(() => !timeline.value.solution);
    let seen: Board | undefined;
    effect(() => {
      if (moves.value !== "" && endsAtGoal.value && unaided.value) this.tab.value = "review";
      else if (start.value !== seen && this.tab.peek() === "review") this.tab.value = "moves";
      seen = start.value;
    });
  }

  /** A solution on show is its own hint, since a different one would lead the user off it. */
  private findHint(): { direction: Direction; certain: boolean } | undefined {
    const [next] = this.session.upcoming.value;
    if (next && followedSolution(this.session.timeline.value))
      return { direction: next.direction, certain: this.session.status.value.kind === "shortest" };
    const { next: hint, proven = false } = this.hints.report.value ?? {};
    return hint && (proven || !this.hints.working.value)
      ? { direction: hint, certain: proven }
      : undefined;
  }
}
