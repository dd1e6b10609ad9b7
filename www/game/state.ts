import { batch, computed, signal } from "@preact/signals";
import {
  type Board,
  canReach,
  type GoalName,
  namedGoal,
  nameOfGoal,
  readLink,
  type Size,
  shuffle,
} from "../core";
import type { SolverClient } from "../engine/client";
import { Notices } from "../platform/notices";
import type { Settings } from "../platform/settings";
import { chooseNamedGoal, preferredGoal } from "./goals";
import { Playback } from "./playback";
import { Repair } from "./repair";
import { Session } from "./session";
import { type Snapshot, snapshotFrom } from "./snapshot";
import { TileImages } from "./tile-images";
import { newGame } from "./timeline";

export interface Dependencies {
  solver: SolverClient;
  settings: Settings;
  /** A fresh unsigned 32-bit number for each shuffle. */
  seed(): number;
}

type LinkResult = "opened" | "empty" | "broken";

/** The state of the game in hand, and the ways in which a puzzle is chosen. */
export class GameState {
  readonly settings: Settings;
  readonly session: Session;
  readonly playback: Playback;
  readonly repair: Repair;
  readonly tileImages: TileImages;

  /** Whether a large board is shown close up, and not whole. */
  readonly zoomed = signal(false);
  /** The reading of the numbered picture that this puzzle came from. Only the entry looks into it. */
  readonly reading = signal<unknown>();
  readonly notices = new Notices();
  readonly seed: () => number;

  /** The last start that chance chose, with the game that it replaced if that was worth keeping. */
  private readonly dealt = signal<{ start: Board; replaced?: Snapshot | undefined }>();

  private readonly isRandom = computed(() => this.dealt.value?.start === this.session.start.value);

  /** The last start that was drawn from all boards alike, as no exercise is. */
  private readonly shuffled = signal<Board>();
  readonly isShuffle = computed(() => this.shuffled.value === this.session.start.value);

  /** Whether a shuffle that is still untouched can be undone. */
  readonly mayUndoShuffle = computed(
    () =>
      this.isRandom.value &&
      this.dealt.value?.replaced !== undefined &&
      this.session.moves.value === "",
  );

  constructor({ solver, settings, seed }: Dependencies) {
    this.seed = seed;
    this.settings = settings;
    const goal = preferredGoal(settings, settings.value.size);
    const start = shuffle(goal, seed());
    this.dealt.value = { start };
    this.shuffled.value = start;
    this.session = new Session(solver, settings, this.notices, newGame(start, goal));
    this.playback = new Playback(this.session, settings);
    this.tileImages = new TileImages(this.session, settings);
    this.repair = new Repair(this.session, this.tileImages);
  }

  /** Opens a board that chance chose. */
  openRandom(start: Board, goal: Board, metric = this.settings.value.metric): void {
    const isSolved = this.session.status.value.kind === "solved";
    const isUnderWay = this.session.moves.value !== "" && !isSolved;
    const earlier = this.mayUndoShuffle.value ? this.dealt.value?.replaced : undefined;
    const replaced = !this.isRandom.value || isUnderWay ? this.snapshot() : earlier;
    batch(() => {
      this.dealt.value = { start, replaced };
      this.reading.value = undefined;
      if (goal !== this.session.goal.value) this.tileImages.id.value = undefined;
      this.session.open({ ...newGame(start, goal), metric });
    });
  }

  /** The goal of the next shuffle. The pieces of a picture stay, and fit only their own. */
  nextGoal(): Board {
    const goal = this.session.goal.value;
    return this.tileImages.pieces.value ? goal : preferredGoal(this.settings, goal);
  }

  shuffle(goal = this.nextGoal()): void {
    const start = shuffle(goal, this.seed());
    batch(() => {
      this.openRandom(start, goal);
      this.shuffled.value = start;
    });
  }

  undoShuffle(): void {
    const replaced = this.dealt.value?.replaced;
    if (replaced) this.restore(replaced);
  }

  chooseSize(size: Size): void {
    this.settings.update({ size });
    this.shuffle(preferredGoal(this.settings, size));
  }

  /** Keeps the board, unless it is only a shuffle and cannot reach the new goal. */
  chooseGoal(name: GoalName): void {
    const board = this.session.board.value;
    const goal = namedGoal(name, board.width, board.height);
    chooseNamedGoal(this.settings, name, board);
    if (!this.isRandom.value) this.session.open(newGame(board, goal));
    else if (canReach(board, goal)) this.openRandom(board, goal);
    else this.shuffle(goal);
  }

  /** Undefined when the goal is a board of the user's own. */
  goalName(): GoalName | undefined {
    return nameOfGoal(this.session.goal.value);
  }

  /** `stored` is what was kept beside the link. A broken link is reported, and leaves the game in hand as it is. */
  openLink(fragment: string, stored?: unknown): LinkResult {
    let game: ReturnType<typeof readLink>;
    try {
      game = readLink(fragment);
    } catch (error) {
      this.notices.showError("broken-link", error);
      return "broken";
    }
    if (game) this.restore(snapshotFrom(game, stored));
    return game ? "opened" : "empty";
  }

  snapshot(): Snapshot {
    return {
      timeline: this.session.timeline.value,
      elapsed: this.session.stopwatch.read(),
      photo: this.tileImages.id.value,
      reading: this.reading.value,
      random: this.isRandom.value,
      shuffled: this.isShuffle.value,
      lesson: this.session.lesson.value,
    };
  }

  private restore(snapshot: Snapshot): void {
    const { timeline, elapsed, photo, reading, random, shuffled, lesson } = snapshot;
    batch(() => {
      this.dealt.value = random ? { start: timeline.start } : undefined;
      this.shuffled.value = shuffled ? timeline.start : undefined;
      this.tileImages.id.value = photo;
      this.reading.value = reading;
      this.session.resume(timeline, elapsed, lesson);
    });
  }
}
