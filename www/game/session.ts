import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import {
  type Board,
  canMove,
  canReach,
  type Direction,
  limits,
  type Metric,
  slideRun,
  strategyFor,
} from "../core";
import type { Run } from "../core/moves";
import type { SolverClient } from "../engine/client";
import type { Notices } from "../platform/notices";
import type { Settings } from "../platform/settings";
import { lengthOf, runsFrom, stepsOf } from "./runs";
import { Search } from "./search";
import {
  followedSolution,
  inMetric,
  withAnswer,
  withOfferTaken,
  withoutSolution,
} from "./solution";
import { type Status, statusOf } from "./status";
import { Stopwatch } from "./stopwatch";
import {
  boardAt,
  cursorAfter,
  type NewGame,
  reachesGoal,
  recordOf,
  seek,
  type Timeline,
  timelineOf,
  withHelp,
} from "./timeline";
import { KnownWays } from "./ways";

/** The next move, and those shown after it. */
const STEPS_IN_VIEW = 4;

const SECONDS_LOOKING_FOR_SHORTER = 60;

/** Marks a game as being taught. All else about a lesson follows from the moves. */
export interface Lesson {
  /** The cursor at which it began. */
  from: number;
  /** The technique that is practised alone, if one is. Only the tutor looks into it. */
  drill?: unknown;
}

/** The game in hand, and the solver's work on it. Every change to the board goes through `change`. */
export class Session {
  private readonly search: Search;
  private readonly settings: Settings;
  private readonly notices: Notices;
  private readonly current: Signal<Timeline>;
  private readonly taught = signal<Lesson>();
  private ways: KnownWays;

  readonly stopwatch = new Stopwatch();

  readonly lesson: ReadonlySignal<Lesson | undefined> = this.taught;
  readonly isInLesson = computed(() => this.taught.value !== undefined && this.solvable.value);

  /** The latest game that was brought to the goal by hand, at the first try and with no help. */
  readonly finishedUnaided = signal<Timeline>();

  readonly timeline: ReadonlySignal<Timeline> = computed(() => this.current.value);
  /** The game that a review is about, which a side line leaves as it is. */
  readonly record: ReadonlySignal<Timeline> = computed(() => recordOf(this.current.value));

  readonly board: ReadonlySignal<Board> = computed(() => this.current.value.board);

  // Whatever depends on these alone is not worked out again when only the cursor moves.
  readonly start: ReadonlySignal<Board> = computed(() => this.current.value.start);
  readonly goal: ReadonlySignal<Board> = computed(() => this.current.value.goal);
  readonly moves: ReadonlySignal<string> = computed(() => this.current.value.moves);
  readonly metric: ReadonlySignal<Metric> = computed(() => this.current.value.metric);
  readonly steps = computed(() => stepsOf(this.moves.value, this.metric.value));

  readonly strategy = computed(() => strategyFor(this.goal.value));
  readonly solvable = computed(() => canReach(this.start.value, this.goal.value));
  readonly endsAtGoal = computed(() =>
    reachesGoal({ start: this.start.value, goal: this.goal.value, moves: this.moves.value }),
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
    return "length" in this.status.value ? runsFrom(timeline, timeline.at, STEPS_IN_VIEW) : [];
  });

  /** Whether the page is telling the user what to do, by a solution or a lesson. */
  readonly isGuiding = computed(() => this.upcoming.value.length > 0 || this.isInLesson.value);

  readonly maySolve: ReadonlySignal<boolean> = computed(() =>
    ["playing", "recorded", "found"].includes(this.status.value.kind),
  );

  /** Whether a search that the user asked for is under way. */
  readonly searching: ReadonlySignal<boolean> = computed(() => this.search.running.value);

  constructor(solver: SolverClient, settings: Settings, notices: Notices, game: NewGame) {
    this.settings = settings;
    this.notices = notices;
    this.search = new Search(solver, (cause) => notices.showError("solver-failed", cause));
    this.current = signal(this.timelineFor(game));
    this.ways = new KnownWays(this.metric.value);
  }

  /** Begins another puzzle. A lesson goes on with it, unless it comes with moves. */
  open(game: NewGame): void {
    const lesson = this.taught.value && game.moves === "" ? { from: 0 } : undefined;
    this.resume(this.timelineFor(game), undefined, lesson);
  }

  /** Goes back to a puzzle as it was left, with the milliseconds that its timer showed. */
  resume(timeline: Timeline, elapsed?: number, lesson?: Lesson): void {
    const { moves, at, solution, played } = timeline;
    batch(() => {
      this.notices.clear();
      this.search.drop();
      this.stopwatch.set(elapsed);
      this.ways = new KnownWays(timeline.metric);
      if (timeline.parent && reachesGoal(timeline.parent.line))
        this.ways.learn(timeline.parent.line);
      this.taught.value = lesson;
      this.show(lesson ? withHelp(timeline) : timeline);
      if (this.endsAtGoal.value && !solution && !played && !lesson)
        this.confirm([...new Set([0, at])].filter((from) => from < moves.length));
    });
  }

  /** Counts this game and new ones in another metric. A solution on show is sought again from the cursor. */
  chooseMetric(metric: Metric): void {
    const isWanted = this.status.value.kind === "searching";
    batch(() => {
      this.settings.update({ metric });
      this.resume(inMetric(this.current.value, metric), this.stopwatch.read(), this.taught.value);
      if (isWanted || this.current.value.solution) this.searchOn();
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
    this.change(this.ways.afterStep(this.current.value, index));
  }

  /** Goes forwards or back by moves of the metric. The rest of a run that is half made counts as one. */
  step(count: number): void {
    const [{ at }, { cursorAfter, madeAt }] = [this.current.value, this.steps.value];
    this.seek(cursorAfter(count < 0 ? madeAt(at - 1) + 1 + count : madeAt(at) + count));
  }

  /** Looks for the shortest way from the board at the cursor, starting from the best that is known. */
  solve(): void {
    if (!this.maySolve.value) return;
    this.notices.clear();
    this.endLesson();
    this.searchOn(this.status.value.kind === "found" ? SECONDS_LOOKING_FOR_SHORTER : undefined);
  }

  stop(): void {
    this.search.stop();
  }

  takeOffer(): void {
    this.change(withOfferTaken(this.current.value));
  }

  /** Puts the solution away, for a player who would rather go on alone. */
  hideSolution(): void {
    this.search.drop();
    this.change(withoutSolution(this.current.value));
  }

  /** Begins a lesson on the board at the cursor. A solution would lead another way, so it is put away. */
  beginLesson(drill?: string): void {
    batch(() => {
      this.hideSolution();
      this.noteHelp();
      this.taught.value = { from: this.current.value.at, drill };
    });
  }

  endLesson(): void {
    this.taught.value = undefined;
  }

  /** Leaves a side line for the record, at the move where they parted or at `index`. */
  returnToRecord(index?: number): void {
    const { parent } = this.current.value;
    if (parent) this.change(seek(parent.line, index ?? parent.line.at));
  }

  /** Puts the side line in the place of the record that it left. */
  keepSideLine(): void {
    const timeline = this.current.value;
    this.change({ ...timeline, parent: timeline.parent?.line.parent });
  }

  /** Makes a record of the user's moves so far, so that trying another move loses none of them. */
  protectMoves(): void {
    const timeline = this.current.value;
    const { played, parent, solution, moves, recorded } = timeline;
    const own = solution?.from ?? moves.length;
    if (played && !parent && own > recorded) this.change({ ...timeline, recorded: own });
  }

  /** Notes that the user was shown something that a perfect game does without. */
  noteHelp(): void {
    this.change(withHelp(this.current.value));
  }

  private timelineFor(game: NewGame): Timeline {
    return timelineOf({ metric: this.settings.value.metric, ...game });
  }

  private make(moves: string): void {
    const before = this.current.value;
    const cursor = cursorAfter(before, moves);
    const isShared = this.status.value.kind === "recorded" && !before.played && !this.taught.value;
    const next =
      cursor === undefined
        ? this.ways.afterSlip(before, moves, isShared)
        : this.ways.afterStep(before, cursor);
    batch(() => {
      if (this.change(next, true) && cursor === undefined && next.solution) this.searchOn();
    });
  }

  private searchOn(seconds?: number): void {
    const timeline = this.current.value;
    const { board, goal, metric, moves, at } = timeline;
    const solution = followedSolution(timeline);
    batch(() => {
      if (solution) this.change({ ...timeline, solution: { ...solution, begun: false } });
      this.search.begin({
        question: { kind: "solve", start: board, goal, metric, known: this.ways.from(timeline) },
        made: moves.slice(0, at),
        quiet: false,
        seconds,
        onAnswer: (answer) => {
          this.change(withAnswer(this.current.value, at, answer, this.endsAtGoal.value));
          if (this.status.value.kind === "shortest") this.search.drop();
        },
      });
    });
  }

  /** Says whether the change was made. It is refused past the limit on moves. */
  private change(next: Timeline, byHand = false): boolean {
    const before = this.current.value;
    const { maxMoves } = limits();
    if (next.moves.length > maxMoves) {
      this.search.drop();
      this.notices.show({ kind: "too-many-moves", most: maxMoves });
      return false;
    }
    batch(() => {
      if (!this.search.bearsOn(before, next)) this.search.drop();
      if (next.at !== before.at) this.show(this.stopwatch.follow(before, next, byHand));
      else if (next !== before) this.show(next);
      if (next.at < (this.taught.value?.from ?? 0)) this.taught.value = { from: next.at };
      const now = this.current.value;
      if (now.unaided && now.time !== undefined && before.time === undefined)
        this.finishedUnaided.value = now;
    });
    return true;
  }

  private show(timeline: Timeline): void {
    this.current.value = timeline;
    if (this.endsAtGoal.value) this.ways.learn(timeline);
  }

  /** Asks the solver about each of these cursors in turn, and marks the moves as a solution from the first where it proves them shortest. */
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
        if (length < knownLength) this.confirm(others);
        else if (lowerBound === knownLength) {
          const solution = { from: at, bounds: [{ at, lowerBound }] };
          this.change({ ...this.current.value, solution });
        }
      },
    });
  }
}
