import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import {
  type Board,
  canMove,
  canReach,
  type Direction,
  type Game,
  play,
  slideRun,
  strategyFor,
} from "../core";
import type { Run } from "../core/moves";
import type { SolverClient } from "../engine/client";
import type { Notices } from "../platform/notices";
import type { Settings } from "../platform/settings";
import { sameTiles } from "./boards";
import { endOfRun, runsAhead } from "./runs";
import { Search } from "./search";
import { followedSolution, restartedAtCursor, withAnswer, withOfferTaken } from "./solution";
import { type Status, statusOf } from "./status";
import {
  advance,
  boardAt,
  type SolutionSpan,
  seek,
  type Timeline,
  timelineOf,
  withoutMovesAhead,
} from "./timeline";

/** The next move, and those shown after it. */
const STEPS_IN_VIEW = 4;

const SECONDS_LOOKING_FOR_SHORTER = 60;

/** The game in hand, and the solver's work on it. Every change to the board goes through `change`. */
export class Session {
  private readonly search: Search;
  private readonly settings: Settings;
  private readonly notices: Notices;
  private readonly current: Signal<Timeline>;

  readonly timeline: ReadonlySignal<Timeline> = computed(() => this.current.value);

  readonly board: ReadonlySignal<Board> = computed(() => this.current.value.board);

  // Whatever depends on these alone is not worked out again when only the cursor moves.
  readonly start: ReadonlySignal<Board> = computed(() => this.current.value.start);
  readonly goal: ReadonlySignal<Board> = computed(() => this.current.value.goal);
  readonly moves: ReadonlySignal<string> = computed(() => this.current.value.moves);

  readonly strategy = computed(() => strategyFor(this.goal.value));
  readonly solvable = computed(() => canReach(this.start.value, this.goal.value));
  readonly endsAtGoal = computed(() =>
    sameTiles(play(this.start.value, this.moves.value), this.goal.value),
  );

  readonly status: ReadonlySignal<Status> = computed(() =>
    statusOf(this.current.value, {
      solvable: this.solvable.value,
      endsAtGoal: this.endsAtGoal.value,
      searching: this.search.running.value,
    }),
  );

  /** The next few moves towards the goal. Moves that were merely undone are not guidance, and are left out. */
  readonly upcoming: ReadonlySignal<Run[]> = computed(() => {
    const timeline = this.current.value;
    return "length" in this.status.value
      ? runsAhead(timeline, STEPS_IN_VIEW, this.settings.value.joinRuns)
      : [];
  });

  readonly maySolve: ReadonlySignal<boolean> = computed(() =>
    ["playing", "recorded", "found"].includes(this.status.value.kind),
  );

  /** Whether a search that the user asked for is under way. */
  readonly searching: ReadonlySignal<boolean> = computed(() => this.search.running.value);

  constructor(solver: SolverClient, settings: Settings, notices: Notices, game: Game) {
    this.settings = settings;
    this.notices = notices;
    this.search = new Search(solver, (cause) => notices.showError("solver-failed", cause));
    this.current = signal(timelineOf(game));
  }

  /** Begins another puzzle. `remembered` is what the solver said of its moves when it was last open. */
  open(game: Game, remembered?: SolutionSpan): void {
    const { moves, at } = game;
    batch(() => {
      this.notices.clear();
      this.change(timelineOf(game));
      if (!this.endsAtGoal.value) return;
      if (remembered && remembered.from + remembered.lowerBound <= moves.length) {
        this.current.value = { ...this.current.value, solution: remembered };
      } else {
        this.confirm([...new Set([0, at])].filter((from) => from < moves.length));
      }
    });
  }

  /** Slides the tile in a cell, with those between it and the blank. Says whether it could move. */
  slideFrom(cell: number): boolean {
    const run = slideRun(this.current.value.board, cell);
    if (run) this.make(run);
    return run !== "";
  }

  /** Slides the run that begins at `cell` if it goes that way, or without a cell the one tile that can. Says whether anything moved. */
  push(direction: Direction, cell?: number): boolean {
    const { board } = this.current.value;
    const run = cell === undefined ? direction : slideRun(board, cell);
    const legal = run.startsWith(direction) && canMove(board, direction);
    if (legal) this.make(run);
    return legal;
  }

  seek(index: number): void {
    this.change(seek(this.current.value, index));
  }

  step(count: number): void {
    this.seek(this.current.value.at + count);
  }

  /** One step as the user counts them: a move, or a whole run if they have chosen that. */
  stride(way: 1 | -1): void {
    if (this.settings.value.joinRuns) this.seek(endOfRun(this.current.value, way));
    else this.step(way);
  }

  /** Looks for the shortest way from the board at the cursor, or for a shorter one than it has. */
  solve(): void {
    if (!this.maySolve.value) return;
    const { board, goal, at } = this.current.value;
    const seconds = this.status.value.kind === "found" ? SECONDS_LOOKING_FOR_SHORTER : undefined;
    batch(() => {
      this.notices.clear();
      this.current.value = restartedAtCursor(this.current.value);
      this.search.begin({
        start: board,
        goal,
        quiet: false,
        seconds,
        onAnswer: (answer) => {
          this.current.value = withAnswer(this.current.value, at, answer);
          if (this.status.value.kind === "shortest") this.search.drop();
        },
      });
    });
  }

  stop(): void {
    this.search.stop();
  }

  takeOffer(): void {
    this.change(withOfferTaken(this.current.value));
  }

  /** Puts the solution away, for a player who would rather go on alone. */
  hideSolution(): void {
    this.change(withoutMovesAhead(this.current.value));
  }

  private make(moves: string): void {
    const before = this.current.value;
    const wasFollowing = followedSolution(before) !== undefined && before.at < before.moves.length;
    batch(() => {
      this.change(advance(before, moves));
      if (wasFollowing && !this.current.value.solution) this.solve();
    });
  }

  private change(next: Timeline): void {
    const before = this.current.value;
    if (next === before) return;
    // A search goes on while its solution is followed, and a check of the moves wherever the cursor goes.
    const stillWanted = this.search.running.value
      ? followedSolution(next) && next.at < next.moves.length
      : next.start === before.start && next.goal === before.goal && next.moves === before.moves;
    batch(() => {
      if (!stillWanted) this.search.drop();
      this.current.value = next;
    });
  }

  /** Asks the solver about each of these cursors in turn, and marks the moves as a solution from the first where it proves them shortest. */
  private confirm([from, ...others]: number[]): void {
    if (from === undefined) return;
    const length = this.moves.value.length - from;
    this.search.begin({
      start: boardAt(this.current.value, from),
      goal: this.goal.value,
      quiet: true,
      onAnswer: ({ moves, lowerBound }) => {
        if (lowerBound < length && length <= moves.length) return;
        this.search.drop();
        if (moves.length < length) this.confirm(others);
        else this.current.value = { ...this.current.value, solution: { from, lowerBound } };
      },
    });
  }
}
