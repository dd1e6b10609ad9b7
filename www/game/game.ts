// `Game` groups the state that every feature needs (the session, settings, replay, tile images and
// notices), and generates new puzzles.

import { type ReadonlySignal, signal } from "@preact/signals";
import { type Board, type GoalName, nameOfGoal, shuffle } from "../core";
import type { SolverClient } from "../engine/client";
import { Notices } from "../platform/notices";
import type { Settings } from "../platform/settings";
import { sameBoard } from "./boards";
import { preferredGoal } from "./goals";
import { ANY, isVariant, toySize, withoutLabels } from "./labels";
import { Playback } from "./playback";
import { newPuzzle, type Opening, type Puzzle } from "./puzzle";
import { Repair } from "./repair";
import { Session, type SessionHost } from "./session";
import { newSnapshot } from "./snapshot";
import { TileImages } from "./tile-images";

export interface Dependencies {
  solver: SolverClient;
  settings: Settings;
  /** Returns a fresh unsigned 32-bit number for each shuffle. */
  seed(): number;
}

export interface GameHost extends SessionHost {
  open(puzzle: Puzzle, opening?: Opening): void;
}

export class Game {
  readonly settings: Settings;
  readonly session: Session;
  readonly puzzle: ReadonlySignal<Puzzle>;
  readonly playback: Playback;
  readonly repair: Repair;
  readonly tileImages: TileImages;
  readonly notices = new Notices();
  readonly seed: () => number;
  /** Calls `App.open`, for the modules that may not import the app. */
  readonly open: GameHost["open"];

  /** Whether a large board is shown close up, and not whole. */
  readonly zoomed = signal(false);

  constructor({ solver, settings, seed }: Dependencies, host: GameHost) {
    this.seed = seed;
    this.settings = settings;
    this.open = (puzzle, opening) => host.open(puzzle, opening);
    const goal = preferredGoal(settings, settings.value.size);
    const { metric } = settings.value;
    const first = newPuzzle({ start: shuffle(goal, seed()), goal, metric, origin: "shuffle" });
    this.session = new Session(solver, this.notices, host, newSnapshot(first));
    this.puzzle = this.session.puzzle;
    this.playback = new Playback(this.session, settings);
    this.tileImages = new TileImages(this.puzzle, settings);
    this.repair = new Repair(this.session, this.tileImages, this.open);
  }

  /**
   * Returns the goal for the next ordinary puzzle. A picture puzzle keeps its current goal, without
   * labels, because its pieces form the picture only in that goal.
   */
  nextGoal(): Board {
    const { goal } = this.puzzle.value;
    return this.tileImages.pieces.value
      ? withoutLabels(goal)
      : preferredGoal(this.settings, toySize(goal));
  }

  /**
   * Builds a puzzle from a generated board. It keeps the current picture pieces if the goal is the
   * same.
   */
  dealt(start: Board, goal: Board, parts: Pick<Puzzle, "origin"> & Partial<Puzzle>): Puzzle {
    const before = this.puzzle.value;
    const hasSameGoal = sameBoard(withoutLabels(goal), withoutLabels(before.goal));
    const pieces = hasSameGoal ? before.pieces : undefined;
    return newPuzzle({ start, goal, metric: this.settings.value.metric, pieces, ...parts });
  }

  /** Makes a uniformly random puzzle. */
  shuffled(goal = this.nextGoal()): Puzzle {
    return this.dealt(shuffle(goal, this.seed()), goal, { origin: "shuffle" });
  }

  /** Returns a new shuffle of the current puzzle. A variant keeps its tiles, walls and goal. */
  reshuffled(): Puzzle {
    const { start, goal } = this.puzzle.value;
    if (!isVariant(goal)) return this.shuffled();
    // A partial goal does not list all the tiles, so shuffle the start instead.
    const tiles = goal.labels?.includes(ANY) ? start : goal;
    return this.dealt(shuffle(tiles, this.seed()), goal, { origin: "shuffle" });
  }

  /** Returns the name of the current goal, or undefined for a custom goal. */
  goalName(): GoalName | undefined {
    return nameOfGoal(this.puzzle.value.goal);
  }
}
