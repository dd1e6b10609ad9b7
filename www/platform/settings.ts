// The user's preferences, and how they are checked when they come out of storage.

import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { type Board, goalNames, limits, namedGoal, type Size } from "../core";
import { boardSchema, listOf, sizeSchema } from "./schemas";
import { readStored, type Store, writeStored } from "./store";

/** Multiples of the usual pace of a replay. */
export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8, 30, 100, 300, 1000];

export const THEMES = ["system", "light", "dark"] as const;

const flag = (usual: boolean) => v.fallback(v.boolean(), usual);

/** A value that is missing or damaged gets its default, and the others are kept. */
const preferencesSchema = v.object({
  size: v.fallback(sizeSchema, { width: 3, height: 3 }),
  /** The goals that the user chose, at most one of each size. Other sizes have the usual goal. */
  ownGoals: listOf(boardSchema),
  speed: v.fallback(v.picklist(SPEEDS), 1),
  /** The metric of new puzzles: single moves, or taps. */
  metric: v.fallback(v.picklist(["single", "multi"]), "single"),
  theme: v.fallback(v.picklist(THEMES), "system"),
  /** Whether the moves left are shown, with what each move would do to them. */
  readOut: flag(false),
  /** Whether each step is spoken. */
  readAloud: flag(false),
  /** Whether the time and the counts of moves are shown. */
  timer: flag(false),
  /** The id of the photo to play with, or empty. */
  photo: v.fallback(v.string(), ""),
  /** Whether the tiles of a photo carry their numbers. */
  numbers: flag(true),
  /** The same for the pieces of a picture puzzle, which has no numbers of its own. */
  pieceNumbers: flag(false),
  /** Only written through `Settings`. main.tsx reads it directly, before the core has loaded. */
  language: v.fallback(v.optional(v.string()), undefined),
});

export type Preferences = v.InferOutput<typeof preferencesSchema>;

/** Reads the stored preferences, with the two that earlier releases stored in another form. */
function preferencesFrom(stored: Record<string, unknown>): Preferences {
  // An older `joinRuns` setting stands in for the metric until the user chooses one.
  const metric = stored.metric ?? (stored.joinRuns === true ? "multi" : "single");
  const preferences = v.parse(preferencesSchema, { ...stored, metric });

  // Convert an older named `goal`, which applied to every size, to a goal for the stored size.
  const { size, ownGoals } = preferences;
  const name = goalNames()
    .slice(1)
    .find((each) => each === stored.goal);
  const hasOwnGoal = ownGoals.some((own) => own.width === size.width && own.height === size.height);
  if (!name || hasOwnGoal) return preferences;
  return { ...preferences, ownGoals: [...ownGoals, namedGoal(name, size.width, size.height)] };
}

/** The lengths that a board's side may have. */
export function sides(): number[] {
  const { minSide, maxSide } = limits();
  return Array.from({ length: maxSide - minSide + 1 }, (_, index) => minSide + index);
}

export function isSize(value: unknown): value is Size {
  return v.is(sizeSchema, value);
}

/** Whether stored data is a board that the core accepts. */
export function isBoard(value: unknown): value is Board {
  return v.is(boardSchema, value);
}

/**
 * The user's preferences. Create this after the core has loaded, since validation calls the core.
 * If storage fails, changes still apply until the page is closed.
 */
export class Settings {
  private readonly store: Store;
  private readonly current: Signal<Preferences>;

  constructor(store: Store) {
    this.store = store;
    const stored = readStored(store);
    this.current = signal(preferencesFrom(stored));
    // Written back at once, since a later change of size would move the named goal to that size.
    if (stored.goal !== undefined)
      writeStored(store, { goal: undefined, ownGoals: this.value.ownGoals });
  }

  get value(): Preferences {
    return this.current.value;
  }

  update(change: Partial<Preferences>): void {
    this.current.value = { ...this.current.value, ...change };
    writeStored(this.store, change);
  }
}
