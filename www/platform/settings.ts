import { type Signal, signal } from "@preact/signals";
import {
  type Board,
  canReach,
  type GoalName,
  goalNames,
  limits,
  type Metric,
  type Size,
} from "../core";
import { readStored, type Store, writeStored } from "./store";

/** Multiples of the usual pace of a replay. */
export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8, 30, 100, 300, 1000];

interface Preferences {
  size: Size;
  goal: GoalName;
  /** The goals that the user entered, at most one of each size. They outrank `goal`. */
  ownGoals: Board[];
  speed: number;
  /** What new puzzles count, and make fewest. */
  metric: Metric;
  /** Whether the moves left are shown, with what each move would do to them. */
  readOut: boolean;
  /** Whether each step is spoken. */
  readAloud: boolean;
  /** Whether the time and the counts of moves are shown. */
  timer: boolean;
  /** The id of the photo to play with, or empty. */
  photo: string;
  /** Whether the tiles of a photo carry their numbers. */
  numbers: boolean;
  /** The same for the pieces of a picture puzzle, which has no numbers of its own. */
  pieceNumbers: boolean;
  /** Only written here: it is read before the core loads, and so before there are settings. */
  language?: string;
}

const DEFAULTS = { size: { width: 3, height: 3 }, speed: 1 } as const;

/** The lengths that a board's side may have. */
export function sides(): number[] {
  const { minSide, maxSide } = limits();
  return Array.from({ length: maxSide - minSide + 1 }, (_, index) => minSide + index);
}

export function isSize(value: unknown): value is Size {
  const { width, height } = Object(value);
  return sides().includes(width) && sides().includes(height);
}

/** Whether stored data is a board that the core accepts. */
export function isBoard(value: unknown): value is Board {
  try {
    return canReach(value as Board, value as Board);
  } catch {
    return false;
  }
}

/** The user's preferences, to be created once the core has loaded. They work for the visit even when they cannot be stored. */
export class Settings {
  private readonly store: Store;
  private readonly current: Signal<Preferences>;

  constructor(store: Store) {
    this.store = store;
    const stored = readStored(store);
    const { size, goal, ownGoals, speed, readOut, timer, photo, numbers } = stored;
    // The switch for joining runs, which came before the metric, stands for it until it is chosen.
    const isMulti = stored.metric ? stored.metric === "multi" : stored.joinRuns === true;
    this.current = signal({
      size: isSize(size) ? size : DEFAULTS.size,
      goal: goalNames().find((name) => name === goal) ?? goalNames()[0],
      ownGoals: Array.isArray(ownGoals) ? ownGoals.filter(isBoard) : [],
      speed: SPEEDS.find((choice) => choice === speed) ?? DEFAULTS.speed,
      metric: isMulti ? "multi" : "single",
      readOut: readOut === true,
      readAloud: stored.readAloud === true,
      timer: timer === true,
      photo: typeof photo === "string" ? photo : "",
      numbers: numbers !== false,
      pieceNumbers: stored.pieceNumbers === true,
    });
  }

  get value(): Preferences {
    return this.current.value;
  }

  update(change: Partial<Preferences>): void {
    this.current.value = { ...this.current.value, ...change };
    writeStored(this.store, change);
  }
}
