import { signal } from "@preact/signals";
import {
  type Board,
  canReach,
  type Game,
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
import { preferredGoal } from "./goals";
import { Playback } from "./playback";
import { Repair } from "./repair";
import { Session } from "./session";
import { TileImages } from "./tile-images";
import { newGame, type SolutionSpan } from "./timeline";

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
  readonly notices = new Notices();
  readonly seed: () => number;
  /** The last start that chance chose, as opposed to one that the user entered. */
  private randomStart: Board | undefined;

  constructor({ solver, settings, seed }: Dependencies) {
    this.seed = seed;
    this.settings = settings;
    const { goal, size } = this.settings.value;
    this.session = new Session(
      solver,
      this.settings,
      this.notices,
      this.shuffled(namedGoal(goal, size.width, size.height)),
    );
    this.playback = new Playback(this.session, this.settings);
    this.tileImages = new TileImages(this.session, this.settings);
    this.repair = new Repair(this.session, this.tileImages);
  }

  /** Opens a board that chance chose. */
  openRandom(board: Board, goal: Board): void {
    this.randomStart = board;
    this.session.open(newGame(board, goal));
  }

  shuffle(): void {
    this.session.open(
      this.shuffled(
        this.tileImages.photo.value?.goal ?? preferredGoal(this.settings, this.session.goal.value),
      ),
    );
  }

  chooseSize(size: Size): void {
    const goal = this.nearestGoalName();
    this.settings.update({ size });
    this.session.open(this.shuffled(namedGoal(goal, size.width, size.height)));
  }

  /** Keeps the board, unless it is only a shuffle and cannot reach the new goal. */
  chooseGoal(name: GoalName): void {
    const { start, board } = this.session.timeline.value;
    const goal = namedGoal(name, board.width, board.height);
    const wasRandom = start === this.randomStart;
    this.settings.update({ goal: name });
    if (wasRandom) this.randomStart = board;
    this.session.open(
      wasRandom && !canReach(board, goal) ? this.shuffled(goal) : newGame(board, goal),
    );
  }

  /** Undefined when the goal is a board of the user's own. */
  goalName(): GoalName | undefined {
    return nameOfGoal(this.session.goal.value);
  }

  /** A broken link is reported, and leaves the game in hand as it is. */
  openLink(fragment: string, remembered?: SolutionSpan): LinkResult {
    let game: Game | undefined;
    try {
      game = readLink(fragment);
    } catch (error) {
      this.notices.showError("broken-link", error);
      return "broken";
    }
    if (game) this.session.open(game, remembered);
    return game ? "opened" : "empty";
  }

  /** The goal's name, or the preferred one if the goal is the user's own. */
  nearestGoalName(): GoalName {
    return this.goalName() ?? this.settings.value.goal;
  }

  private shuffled(goal: Board): Game {
    this.randomStart = shuffle(goal, this.seed());
    return newGame(this.randomStart, goal);
  }
}
