// `App` holds all of the page's state, and has a method for each user command other than sliding
// tiles. main.tsx creates it, and the views get it from `useApp`.
//
// There is one puzzle and one activity at a time. `open` and `reopen` replace the puzzle through
// `replaceWith`, and `turnTo` switches the activity, so the cleanup for each is in one place.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { Coach, type Suggestion } from "../coach/coach";
import { Results } from "../coach/results";
import { canReach, type GoalName, type Metric, namedGoal, type Size } from "../core";
import type { Slip } from "../core/search";
import type { SolverClient } from "../engine/client";
import { correctionDraft, type Draft, emptyDraft, pictureCheckDraft } from "../entry/draft";
import type { EntryHost } from "../entry/host";
import { sameBoard } from "../game/boards";
import { type Dependencies, Game } from "../game/game";
import { keepGoal, preferredGoal } from "../game/goals";
import { toySize } from "../game/labels";
import { isDealt, newPuzzle, type Opening, type Puzzle } from "../game/puzzle";
import { pusherOf, runOn } from "../game/runs";
import { newSnapshot } from "../game/snapshot";
import type { Watch } from "../live/watch";
import { ifSound } from "../platform/schemas";
import type { Storage } from "../platform/store";
import type { Lesson } from "../tutor/lesson";
import type { Tutor } from "../tutor/tutor";
import { type Activity, type PageName, PLAYING, settled, watchOf } from "./activity";
import { type Marks, marksFor, NO_MARKS } from "./marks";
import { Shelf } from "./shelf";
import { holdsWork, isFinished, keyOf, type Scene, sceneOf, type Visit } from "./visit";

export class App implements EntryHost {
  private readonly chosen = signal<Activity>(PLAYING);
  private readonly shownPage = signal<PageName>();
  private readonly shelf: Shelf;
  /**
   * The scene that Undo would restore. The offer ends when the current game's cursor leaves `at`.
   */
  private readonly replaced = signal<{ scene: Scene; at: number }>();

  readonly game: Game;
  readonly coach: Coach;
  readonly results: Results;
  readonly storage: Storage;
  readonly solver: SolverClient;
  /** Set once the tutor has been downloaded. See `tutorOf`. */
  readonly teaching = signal<{ tutor: Tutor; toSay(): string }>();
  /** Switches to a new version of the page, when one is ready. */
  readonly update = signal<() => void>();

  readonly activity: ReadonlySignal<Activity> = computed(() =>
    settled(this.chosen.value, this.game.session.isFollowing.value),
  );

  /** The menu page that replaces the activity's panel, if one is open. */
  readonly page: ReadonlySignal<PageName | undefined> = this.shownPage;

  /** The puzzle being entered, if there is one. */
  readonly draft: ReadonlySignal<Draft | undefined> = computed(() => {
    const activity = this.chosen.value;
    return activity.kind === "entering" ? activity.draft : undefined;
  });

  readonly lesson: ReadonlySignal<Lesson | undefined> = computed(() => {
    const activity = this.chosen.value;
    return activity.kind === "lesson" ? activity.lesson : undefined;
  });

  /** The screen or camera that is being watched for moves, if any. */
  readonly watch: ReadonlySignal<Watch | undefined> = computed(() => {
    const watch = watchOf(this.chosen.value);
    return watch?.active.value ? watch : undefined;
  });

  /** The move that the coach suggests: a hint, or in a review the better alternative to a slip. */
  readonly suggestion: ReadonlySignal<Suggestion | undefined> = computed(() => {
    const activity = this.activity.value;
    if (activity.kind !== "reviewing") return this.coach.hint.value;
    const { slip, board } = activity.visited ?? {};
    // A slip that moved off the goal has no better alternative.
    if (!slip?.better || board !== this.game.session.board.value) return undefined;
    return { ...runOn(board, slip.better), certain: slip.certain, insteadOf: slip.at + 1 };
  });

  readonly marks: ReadonlySignal<Marks> = computed(() => {
    const { board, upcoming } = this.game.session;
    const suggestion = this.suggestion.value;
    switch (this.activity.value.kind) {
      case "following":
      case "watching":
        return marksFor(board.value, upcoming.value);
      case "playing":
      case "reviewing":
        return { run: suggestion, path: [] };
      case "lesson": {
        const tutor = this.teaching.value?.tutor;
        return tutor ? { run: tutor.suggestion.value, path: tutor.path.value } : NO_MARKS;
      }
      case "entering":
        return NO_MARKS;
    }
  });

  /** Whether the page is telling the user what to do, by a solution or a lesson. */
  readonly isGuiding: ReadonlySignal<boolean> = computed(() => {
    const { kind } = this.activity.value;
    const isLed = kind === "following" || kind === "watching";
    return kind === "lesson" || (isLed && this.game.session.upcoming.value.length > 0);
  });

  /** Whether a lesson is available. Its method needs a solvable, ordinary board. */
  readonly mayTeach: ReadonlySignal<boolean> = computed(
    () => this.game.session.solvable.value && !this.game.session.isVariant.value,
  );

  /** The scene that Undo would restore. It is offered until the first move of the new game. */
  readonly undoOffer: ReadonlySignal<Scene | undefined> = computed(() =>
    this.draft.value ? undefined : this.replaced.value?.scene,
  );

  /** The puzzles that can be brought back, the latest first. */
  readonly earlier: ReadonlySignal<Scene[]> = computed(() => {
    const { id } = this.game.puzzle.value;
    return this.shelf.scenes.value.filter((scene) => keyOf(scene) !== id);
  });

  constructor(dependencies: Dependencies & { storage: Storage }) {
    this.storage = dependencies.storage;
    this.solver = dependencies.solver;
    this.shelf = new Shelf(this.storage("earlier"));
    this.results = new Results(this.storage("results"));
    const isReviewing = computed(() => this.chosen.value.kind === "reviewing");
    this.game = new Game(dependencies, {
      open: (puzzle, opening) => this.open(puzzle, opening),
      onFinish: (finish) => this.results.add(finish),
      onCursor: (at) => this.followCursor(at),
      isUnderReview: () => isReviewing.value,
    });
    this.coach = new Coach(dependencies.solver, this.game, isReviewing);
  }

  /** Returns the game and the activity, as one value that can be stored. */
  scene(): Scene {
    return { game: this.game.session.snapshot(), activity: this.chosen.value };
  }

  // Changing the puzzle.

  /** Opens a new puzzle. If the old scene holds the user's work, it goes to "Earlier puzzles". */
  open(puzzle: Puzzle, opening: Opening = {}): void {
    // Keep watching only if the watch sees the new board, or the board comes from its draft.
    const watch = this.watch.value;
    const isWatched = watch && (this.draft.value || watch.follower.sees(puzzle.start));
    // Carry over any help if the same board is reopened, as it is when the goal changes.
    const { board, attempt } = this.game.session;
    const help = sameBoard(board.value, puzzle.start) ? attempt.value.help : undefined;
    batch(() => {
      this.replaceWith({
        game: newSnapshot(puzzle, opening),
        activity: isWatched ? { kind: "watching", watch } : PLAYING,
      });
      if (help) this.game.session.noteHelp(help);
      if (isWatched) this.replaced.value = undefined;
      if (opening.first === "review") this.review();
      else if (opening.first === "solve" && !opening.moves) this.game.session.solve();
    });
  }

  /** Brings back a stored scene: an earlier puzzle, a history entry, or a link. */
  reopen(scene: Scene): void {
    batch(() => {
      // Cancel an open draft first, which saves it among the earlier puzzles.
      if (this.draft.value && keyOf(scene) !== keyOf(this.scene())) this.cancelEntry();
      this.replaceWith(scene);
      this.shelf.remove(scene);
    });
  }

  /** Restores the scene that `undoOffer` holds. */
  undo(): void {
    const scene = this.undoOffer.value;
    if (scene) this.reopen(scene);
  }

  /** Adds a scene to "Earlier puzzles" if it holds the user's work, and optionally offers Undo. */
  setAside(scene: Scene, { offerUndo } = { offerUndo: true }): void {
    if (!holdsWork(scene)) return;
    this.shelf.add(scene);
    if (!offerUndo) return;
    const { at } = this.game.session.timeline.value;
    this.replaced.value = isFinished(scene) ? undefined : { scene, at };
  }

  /**
   * Keeps a visit that another tab saved among the earlier puzzles, unless it has the same puzzle
   * as `current`.
   */
  keepVisit(visit: Visit, current: Scene, { offerUndo }: { offerUndo: boolean }): void {
    const scene = ifSound(() => sceneOf(visit));
    // Store the visit unparsed if its link cannot be read: it may be a variant, and the parser for
    // variants may not have been downloaded yet.
    if (!scene) this.shelf.addUnread(visit);
    else if (keyOf(scene) !== keyOf(current)) this.setAside(scene, { offerUndo });
  }

  dismissUndo(): void {
    this.replaced.value = undefined;
  }

  shuffle(): void {
    this.open(this.game.reshuffled());
  }

  /** Stores a new board size, and opens a shuffle of that size. */
  chooseSize(size: Size): void {
    const { settings } = this.game;
    settings.update({ size });
    this.open(this.game.shuffled(preferredGoal(settings, size)));
  }

  /**
   * Switches to a named goal, and keeps the board. A generated board that cannot reach the new goal
   * is replaced by a shuffle.
   */
  chooseGoal(name: GoalName): void {
    const { session, settings } = this.game;
    const puzzle = session.puzzle.value;
    const { board, at } = session.timeline.value;
    const goal = namedGoal(name, board.width, board.height);
    keepGoal(settings, goal);
    if (sameBoard(goal, puzzle.goal)) return;
    if (isDealt(puzzle) && !canReach(board, goal)) {
      this.open(this.game.shuffled(goal));
      return;
    }
    // After a move, the board is neither a uniform shuffle nor the board in a picture.
    const origin = at === 0 && puzzle.origin === "shuffle" ? "shuffle" : "entered";
    const reading = at === 0 ? puzzle.reading : undefined;
    const next = newPuzzle({ start: board, goal, metric: puzzle.metric, origin, reading });
    this.open(next, session.isFollowing.value ? { first: "solve" } : {});
  }

  /** Switches the metric of the current game, and stores it for new games. */
  chooseMetric(metric: Metric): void {
    batch(() => {
      this.game.settings.update({ metric });
      this.game.playback.pause();
      this.game.session.chooseMetric(metric);
      // Forget the visited slip, which was found in the old metric.
      if (this.chosen.value.kind === "reviewing") this.chosen.value = { kind: "reviewing" };
    });
  }

  // Changing the activity.

  /** Leaves any review or lesson, and asks for a solution from the current board. */
  solve(): void {
    batch(() => {
      this.game.notices.clear();
      this.leave();
      this.game.session.solve();
    });
  }

  hideSolution(): void {
    batch(() => {
      this.turnTo(PLAYING);
      this.game.session.hideSolution();
    });
  }

  /** Opens the review of the current game. Reviewing any moves counts as help. */
  review(): void {
    const { session } = this.game;
    batch(() => {
      this.turnTo({ kind: "reviewing" });
      session.recordMoves();
      if (session.moves.value !== "") session.noteHelp("review");
    });
  }

  /** In a review, goes to the board before a slip, and points out the better move there. */
  visitSlip(slip: Slip): void {
    if (this.chosen.value.kind !== "reviewing") return;
    batch(() => {
      this.coach.goTo(slip.at);
      this.chosen.value = {
        kind: "reviewing",
        visited: { slip, board: this.game.session.board.value },
      };
    });
  }

  /** Begins a lesson on the board at the cursor, or on a new shuffle if that board is solved. */
  teach(drill?: string): void {
    const { session } = this.game;
    if (!this.mayTeach.value) return;
    batch(() => {
      if (session.status.value.kind === "solved") this.shuffle();
      // Hide any solution, because its moves would differ from the lesson's.
      session.hideSolution();
      session.noteHelp("lesson");
      const lesson = { from: session.timeline.value.at, drill };
      this.turnTo({ kind: "lesson", lesson, watch: this.watch.value });
    });
  }

  /** Ends a review or a lesson, and returns to the game. Watching continues. */
  leave(): void {
    const watch = this.watch.value;
    this.turnTo(watch ? { kind: "watching", watch } : PLAYING);
  }

  /** Starts to follow a real puzzle. Any open draft goes to "Earlier puzzles". */
  beginWatch(watch: Watch): void {
    batch(() => {
      if (this.draft.value) this.setAside(this.scene(), { offerUndo: false });
      this.turnTo({ kind: "watching", watch });
    });
  }

  /** Opens the entry view on an empty board of the current size, unless a draft is already open. */
  enter(): void {
    if (!this.draft.value) this.setDraft(emptyDraft(toySize(this.game.puzzle.value.goal)));
  }

  /** Opens the current board in the entry view, for correction. */
  correct(): void {
    this.setDraft(correctionDraft(this.game.puzzle.value, this.game.session.board.value));
  }

  /**
   * Opens the entry view on the numbers that were read from the puzzle's picture, beside that
   * picture.
   */
  checkPicture(): void {
    const draft = pictureCheckDraft(this.game.puzzle.value);
    if (draft) this.setDraft(draft);
  }

  /** Replaces the draft, and starts the "entering" activity if necessary. */
  setDraft(draft: Draft): void {
    const activity = this.chosen.value;
    if (activity.kind === "entering") {
      this.chosen.value = { ...activity, draft };
      return;
    }
    const watch = this.watch.value?.isCheckingPieces ? this.watch.value : undefined;
    this.turnTo({ kind: "entering", draft, previous: activity, watch });
  }

  /** Closes the entry view. A draft that holds work goes to "Earlier puzzles". */
  cancelEntry(): void {
    const activity = this.chosen.value;
    if (activity.kind !== "entering") return;
    batch(() => {
      this.setAside(this.scene());
      this.turnTo(activity.previous);
    });
  }

  showPage(page: PageName): void {
    this.game.playback.pause();
    this.shownPage.value = page;
  }

  closePage(): void {
    this.shownPage.value = undefined;
  }

  // Stepping through the moves.

  /**
   * Handles the main button, Space and the media keys. Advances the lesson, makes the suggested
   * move, or steps forwards along the timeline.
   */
  next(): void {
    const { session } = this.game;
    const suggestion = this.suggestion.value;
    if (this.draft.value) return;
    if (this.lesson.value) this.teaching.value?.tutor.next();
    else if (suggestion) session.slideFrom(session.board.value.tiles.indexOf(pusherOf(suggestion)));
    else session.step(1);
  }

  /** Makes all the upcoming moves that the instruction shows. */
  nextGroup(): void {
    const { session } = this.game;
    session.step(session.upcoming.value.length);
  }

  /**
   * Asks for a hint. In a lesson the tutor gives it, because the solver's hint could move a placed
   * tile.
   */
  hint(): void {
    if (this.lesson.value) this.teaching.value?.tutor.ask("move");
    else this.coach.askForHint();
  }

  /** Loads a scene, and sets the old game aside if it holds work. */
  private replaceWith(scene: Scene): void {
    const { game, activity } = this.scene();
    const old = { game, activity: activity.kind === "entering" ? activity.previous : activity };
    const offered = this.replaced.value?.scene;
    this.game.notices.clear();
    this.game.playback.reset();
    this.game.session.load(scene.game);
    this.turnTo(scene.activity);
    // Keep an earlier Undo offer, so that it survives two shuffles in a row. `setAside` below
    // replaces the offer if the old game holds work.
    const isStillOffered = offered && keyOf(offered) !== keyOf(scene);
    this.replaced.value = isStillOffered
      ? { scene: offered, at: scene.game.timeline.at }
      : undefined;
    const isSameGame =
      game.puzzle.id === scene.game.puzzle.id && game.timeline.moves === scene.game.timeline.moves;
    if (!isSameGame) this.setAside(old);
  }

  /** Switches the activity, and ends the old one's menu page, hint, replay, swap and watch. */
  private turnTo(activity: Activity): void {
    const { session, playback, repair } = this.game;
    const watch = watchOf(this.chosen.value);
    batch(() => {
      this.chosen.value = activity;
      this.shownPage.value = undefined;
      this.coach.forget();
      playback.pause();
      repair.stopSwapping();
      if (activity.kind === "entering") session.stopwatch.pause();
      else session.stopwatch.resume();
      if (watch && watch !== watchOf(activity)) watch.stop();
    });
  }

  /**
   * Called when the cursor moves. Ends the Undo offer, and keeps a lesson's start behind the
   * cursor.
   */
  private followCursor(at: number): void {
    if (at !== this.replaced.value?.at) this.replaced.value = undefined;
    // Stepping back past the start of a lesson moves that start back too.
    const activity = this.chosen.value;
    if (activity.kind === "lesson" && at < activity.lesson.from)
      this.chosen.value = { ...activity, lesson: { from: at } };
  }
}
