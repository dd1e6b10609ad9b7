// `Session` is the current game: its puzzle, its timeline of moves, the user's attempt, and the
// search. `load` replaces the whole game, and every move goes through `Session.change`.

import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import {
  type Board,
  canMove,
  type Direction,
  limits,
  type Metric,
  meets,
  slideRun,
  strategyFor,
} from "../core";
import type { Run } from "../core/moves";
import type { SolverClient } from "../engine/client";
import type { Notices } from "../platform/notices";
import { type Attempt, type Finish, type Help, withHelp } from "./attempt";
import { isSolvable } from "./boards";
import { isVariant } from "./labels";
import type { Puzzle } from "./puzzle";
import { lengthOf, runsFrom, stepsOf } from "./runs";
import { Search } from "./search";
import type { Snapshot } from "./snapshot";
import {
  followedSolution,
  inMetric,
  withAnswer,
  withOfferTaken,
  withoutSolution,
  withWay,
} from "./solution";
import { type Status, statusOf } from "./status";
import { Stopwatch } from "./stopwatch";
import {
  boardAt,
  cursorAfter,
  finished,
  reachesGoal,
  recordOf,
  seek,
  type Timeline,
  withMovesRecorded,
  withTap,
  withTime,
} from "./timeline";
import { KnownWays } from "./ways";

/** How many upcoming moves the instruction shows, including the next one. */
export const STEPS_IN_VIEW = 4;

const SECONDS_LOOKING_FOR_SHORTER = 60;

/** The callbacks from a session to its owner, `App`. */
export interface SessionHost {
  /** Called at most once for a puzzle. */
  onFinish(finish: Finish): void;
  onCursor(at: number): void;
  /** During a review, every move of the user's is kept, so a different move starts a side line. */
  isUnderReview(): boolean;
}

export class Session {
  private readonly search: Search;
  private readonly notices: Notices;
  private readonly host: SessionHost;
  private readonly currentPuzzle: Signal<Puzzle>;
  private readonly current: Signal<Timeline>;
  private readonly currentAttempt: Signal<Attempt>;
  /** The best known ways in each metric, so that switching the metric and back loses none. */
  private allWays = waysFrom({});

  readonly stopwatch = new Stopwatch();

  readonly puzzle: ReadonlySignal<Puzzle> = computed(() => this.currentPuzzle.value);
  readonly attempt: ReadonlySignal<Attempt> = computed(() => this.currentAttempt.value);
  readonly timeline: ReadonlySignal<Timeline> = computed(() => this.current.value);
  /**
   * The timeline that a review covers. On a side line, this is the game that the side line left.
   */
  readonly record: ReadonlySignal<Timeline> = computed(() => recordOf(this.current.value));
  readonly board: ReadonlySignal<Board> = computed(() => this.current.value.board);

  // Separate signals, so that their dependents are not recomputed when only the cursor moves.
  readonly start: ReadonlySignal<Board> = computed(() => this.current.value.start);
  readonly goal: ReadonlySignal<Board> = computed(() => this.current.value.goal);
  readonly moves: ReadonlySignal<string> = computed(() => this.current.value.moves);
  readonly metric: ReadonlySignal<Metric> = computed(() => this.current.value.metric);
  readonly steps = computed(() => stepsOf(this.moves.value, this.metric.value));

  readonly isVariant = computed(() => isVariant(this.goal.value));
  readonly strategy = computed(() => strategyFor(this.goal.value));
  readonly solvable = computed(() => isSolvable(this.start.value, this.goal.value));
  readonly endsAtGoal = computed(() =>
    reachesGoal({ start: this.start.value, goal: this.goal.value, moves: this.moves.value }),
  );

  /** Whether a search that the user asked for is under way. */
  readonly searching: ReadonlySignal<boolean> = computed(() => this.search.running.value);

  readonly status: ReadonlySignal<Status> = computed(() =>
    statusOf(this.current.value, {
      solvable: this.solvable.value,
      searching: this.searching.value,
    }),
  );

  /** Whether the cursor is on a solution, or one is being sought. */
  readonly isFollowing: ReadonlySignal<boolean> = computed(
    () => this.searching.value || followedSolution(this.current.value) !== undefined,
  );

  /** The next few moves of the solution. Moves that were merely undone are not among them. */
  readonly upcoming: ReadonlySignal<Run[]> = computed(() => {
    const timeline = this.current.value;
    return "length" in this.status.value ? runsFrom(timeline, timeline.at, STEPS_IN_VIEW) : [];
  });

  readonly maySolve: ReadonlySignal<boolean> = computed(() =>
    ["playing", "recorded", "found"].includes(this.status.value.kind),
  );

  constructor(solver: SolverClient, notices: Notices, host: SessionHost, first: Snapshot) {
    this.notices = notices;
    this.host = host;
    this.search = new Search(solver, (cause) => notices.showError("solver-failed", cause));
    this.currentPuzzle = signal(first.puzzle);
    this.current = signal(first.timeline);
    this.currentAttempt = signal(first.attempt);
  }

  private get ways(): KnownWays {
    return this.allWays[this.metric.value];
  }

  /** Returns everything that `load` needs to restore this game. */
  snapshot(): Snapshot {
    return {
      puzzle: this.puzzle.value,
      timeline: this.timeline.value,
      attempt: this.attempt.value,
      elapsed: this.stopwatch.read(),
      best: { single: this.allWays.single.shortest, multi: this.allWays.multi.shortest },
    };
  }

  /**
   * Replaces the current game. Only `App` calls this, because it must first set the old game aside.
   */
  load({ puzzle, timeline, attempt, elapsed, best }: Snapshot): void {
    batch(() => {
      this.search.drop();
      this.currentPuzzle.value = puzzle;
      this.currentAttempt.value = attempt;
      this.stopwatch.set(elapsed);
      this.allWays = waysFrom(best);
      const record = timeline.parent?.line;
      if (record && reachesGoal(record)) this.allWays[record.metric].learn(record);
      this.show(timeline);
      if (this.status.value.kind === "recorded" || timeline.solution?.bounds.length === 0)
        this.confirm([...new Set([0, timeline.at])].filter((at) => at < timeline.moves.length));
    });
  }

  /**
   * Switches the game's metric. If a solution is shown or being sought, searches again from the
   * cursor.
   */
  chooseMetric(metric: Metric): void {
    if (metric === this.metric.value) return;
    const wasSearching = this.searching.value;
    batch(() => {
      this.search.drop();
      this.currentPuzzle.value = { ...this.puzzle.value, metric };
      this.show(inMetric(this.current.value, metric));
      const timeline = this.current.value;
      const way = timeline.solution && this.ways.from(timeline);
      if (timeline.solution && way) this.change(withWay(timeline, timeline.solution, way));
      if (wasSearching || timeline.solution) this.searchOn();
    });
  }

  /**
   * Slides the tile in a cell, with those between it and the gap. Returns whether it could move.
   */
  slideFrom(cell: number): boolean {
    const run = slideRun(this.current.value.board, cell);
    if (run) this.make(run);
    return run !== "";
  }

  /**
   * Slides the run that starts at `cell`, if it moves in `direction`. Without a cell, slides the
   * one tile that can move that way. Returns whether anything moved.
   */
  push(direction: Direction, cell?: number): boolean {
    const { board } = this.current.value;
    const run = cell === undefined ? direction : slideRun(board, cell);
    const isLegal = run.startsWith(direction) && canMove(board, direction);
    if (isLegal) this.make(run);
    return isLegal;
  }

  /**
   * Makes moves that were seen on the real puzzle. They count as no extra taps, since taps are not
   * seen.
   */
  mirror(moves: string): void {
    this.noteHelp("watching");
    for (const move of moves) this.make(move, { isTap: false });
  }

  /** Moves the cursor to `index`, counted in single moves. Any such jump counts as help. */
  seek(index: number): void {
    const next = this.ways.afterStep(this.current.value, index);
    if (next.at !== this.current.value.at) this.noteHelp("undo");
    this.change(next);
  }

  /**
   * Steps forwards, or back if `count` is negative, in moves of the metric. The rest of a half-made
   * run counts as one step.
   */
  step(count: number): void {
    const before = this.current.value;
    const { cursorAfter, madeAt } = this.steps.value;
    const made = count < 0 ? madeAt(before.at - 1) + 1 : madeAt(before.at);
    batch(() => {
      this.seek(cursorAfter(made + count));
      if (count > 0) this.change(withTap(before, this.current.value));
    });
  }

  /**
   * Looks for the shortest way from the board at the cursor, starting from the best that is known.
   */
  solve(): void {
    if (!this.maySolve.value) return;
    const hasSolution = this.status.value.kind !== "playing";
    this.noteHelp("solution");
    this.searchOn(hasSolution ? SECONDS_LOOKING_FOR_SHORTER : undefined);
  }

  stop(): void {
    this.search.stop();
  }

  /**
   * Switches to the shorter solution that the search found after the user began to follow this one.
   */
  takeOffer(): void {
    this.change(withOfferTaken(this.current.value));
  }

  /** Stops the search, and removes the solution's remaining moves. */
  hideSolution(): void {
    batch(() => {
      this.search.drop();
      this.change(withoutSolution(this.current.value));
    });
  }

  /**
   * Leaves a side line, and returns to the record at `index`, or else at the move where they
   * diverged.
   */
  returnToRecord(index?: number): void {
    const { parent } = this.current.value;
    if (parent) this.change(seek(parent.line, index ?? parent.line.at));
  }

  /** Makes the side line the main line, and discards the record that it left. */
  keepSideLine(): void {
    const timeline = this.current.value;
    this.change({ ...timeline, parent: timeline.parent?.line.parent });
  }

  /**
   * Marks the user's moves so far as a record, which later moves cannot overwrite. A review does
   * this.
   */
  recordMoves(): void {
    this.change(withMovesRecorded(this.current.value));
  }

  /** Notes that the user had help, so that the game does not count as a result. */
  noteHelp(help: Help): void {
    this.currentAttempt.value = withHelp(this.currentAttempt.peek(), help);
  }

  /** Makes the user's moves, which must be legal. If they leave a solution, starts a new search. */
  private make(moves: string, { isTap } = { isTap: true }): void {
    const before = this.current.value;
    const cursor = cursorAfter(before, moves);
    const next =
      cursor === undefined
        ? this.ways.afterSlip(before, moves)
        : this.ways.afterStep(before, cursor);
    batch(() => {
      const isMade = this.change(isTap ? withTap(before, next) : next, { isByHand: true });
      if (isMade && cursor === undefined && next.solution) this.searchOn();
    });
  }

  /** Starts a visible search from the board at the cursor, seeded with the best known way. */
  private searchOn(seconds?: number): void {
    const timeline = this.current.value;
    const { board, goal, metric, moves, at } = timeline;
    const solution = followedSolution(timeline);
    batch(() => {
      if (solution) this.change({ ...timeline, solution: { ...solution, begun: false } });
      this.search.begin({
        question: {
          kind: "solve",
          start: board,
          goal,
          metric,
          known: this.ways.from(timeline),
          seconds,
        },
        made: moves.slice(0, at),
        quiet: false,
        onAnswer: (answer) => {
          this.change(withAnswer(this.current.value, at, answer, this.endsAtGoal.value));
          if (this.status.value.kind === "shortest") this.search.drop();
        },
      });
    });
  }

  /**
   * Applies a new timeline, and updates the search, the timer and the attempt to match. Returns
   * false, and shows a notice instead, if the timeline has more moves than the limit.
   */
  private change(next: Timeline, { isByHand } = { isByHand: false }): boolean {
    const before = this.current.value;
    const { maxMoves } = limits();
    if (next.moves.length > maxMoves) {
      this.search.drop();
      this.notices.show({ kind: "too-many-moves", most: maxMoves });
      return false;
    }
    if (next === before) return true;
    batch(() => {
      if (!this.search.bearsOn(before, next)) this.search.drop();
      const hasMoved = next.at !== before.at;
      const timed = hasMoved ? this.followAttempt(before, next, isByHand) : next;
      this.show(this.host.isUnderReview() ? withMovesRecorded(timed) : timed);
      if (hasMoved) this.host.onCursor(next.at);
    });
    return true;
  }

  /**
   * Times a move of the cursor, and ends the attempt the first time that the goal is reached.
   * Returns the timeline with the move's time, and as a record if it has reached the goal.
   */
  private followAttempt(before: Timeline, next: Timeline, isByHand: boolean): Timeline {
    const attempt = this.currentAttempt.value;
    const isAtGoal = meets(next.board, next.goal);
    // Clear the timer at move 0, or on returning to a finished record. Start it on leaving move 0,
    // unless the user is only replaying a finished game.
    if (next.at === 0 || (before.parent && !next.parent && attempt.isOver))
      this.stopwatch.set(undefined);
    else if (before.at === 0 && (isByHand || !attempt.isOver)) this.stopwatch.set(0);
    const milliseconds = this.stopwatch.read();
    const isTimed = isByHand && milliseconds !== undefined;
    const timed = isTimed ? withTime(next, before.at, milliseconds) : next;
    if (!isAtGoal) return timed;

    this.stopwatch.set(undefined);
    this.currentAttempt.value = {
      ...attempt,
      isOver: true,
      milliseconds: milliseconds ?? attempt.milliseconds,
    };
    // Results are kept by size, and a variant cannot be compared with the other boards of its size.
    if (isTimed && !attempt.help && !attempt.isOver && !this.isVariant.value)
      this.host.onFinish({ puzzle: this.puzzle.value, moves: next.at, milliseconds });
    return finished(timed);
  }

  /** Publishes a timeline, and caches its moves if they reach the goal. */
  private show(timeline: Timeline): void {
    this.current.value = timeline;
    if (this.endsAtGoal.value) this.ways.learn(timeline);
  }

  /**
   * Checks in the background whether a link's moves are shortest. Searches from each of the given
   * cursors in turn, and stops at the first from which the remaining moves are proven shortest.
   */
  private confirm([at, ...others]: number[]): void {
    this.search.drop();
    if (at === undefined) return;
    const { goal, metric, moves } = this.current.value;
    const known = moves.slice(at);
    const knownLength = lengthOf(known, metric);
    this.search.begin({
      question: { kind: "solve", start: boardAt(this.current.value, at), goal, metric, known },
      made: moves.slice(0, at),
      quiet: true,
      onAnswer: ({ length, lowerBound }) => {
        const timeline = this.current.value;
        if (length < knownLength) this.confirm(others);
        else if (lowerBound === knownLength && timeline.solution) {
          const solution = { ...timeline.solution, bounds: [{ at, lowerBound }] };
          this.change({ ...timeline, solution });
        }
      },
    });
  }
}

function waysFrom(best: Snapshot["best"]): Record<Metric, KnownWays> {
  return {
    single: new KnownWays("single", best.single),
    multi: new KnownWays("multi", best.multi),
  };
}
