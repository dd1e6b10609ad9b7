// The user's best and recent results at each size. A result comes only from a `Finish` event, or
// from a file that the user imports (`results-file.ts`).

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import type { Size } from "../core";
import type { Finish } from "../game/attempt";
import { countSchema, ifValid, listOf } from "../platform/schemas";
import { readStored, type Store, writeStored } from "../platform/store";

export const MOST_RECENT = 12;

const resultSchema = v.object({
  milliseconds: countSchema,
  /** The number of single-tile moves, whichever metric is selected. Always at least 1. */
  moves: v.pipe(countSchema, v.minValue(1)),
  /** The id of the puzzle, so that a game that is finished in two tabs counts once. */
  puzzle: ifValid(v.string()),
  isShuffle: ifValid(v.boolean()),
});

const sizeResultsSchema = v.object({
  /** Only a shuffle can set these two, since any other board may be almost solved. */
  fastest: ifValid(resultSchema),
  shortest: ifValid(resultSchema),
  /** The most recent games, newest first. */
  recent: listOf(resultSchema),
});

export type Result = v.InferOutput<typeof resultSchema>;
export type SizeResults = v.InferOutput<typeof sizeResultsSchema>;

const keyOf = ({ width, height }: Size): string => `${width}x${height}`;

export const isSame = (one: Result, other: Result): boolean =>
  one.milliseconds === other.milliseconds && one.moves === other.moves;

/** Reads one size's stored results, without those that no game can have produced. */
export function resultsFrom(stored: unknown): SizeResults {
  const results = v.parse(ifValid(sizeResultsSchema), stored);
  if (!results) return { fastest: undefined, shortest: undefined, recent: [] };
  const all = [results.fastest, results.shortest, ...results.recent].filter(
    (each) => each !== undefined,
  );
  // Stored results without a puzzle id may include copies of a game, with its time but too few
  // moves. Among results with the same time, the real game is the one with the most moves.
  const realGameOf = (result: Result): Result => {
    const sameTime = all.filter((other) => other.milliseconds === result.milliseconds);
    return result.puzzle ? result : sameTime.reduce((a, b) => (b.moves > a.moves ? b : a), result);
  };
  // If the stored `shortest` is a copy with 0 moves, the schema drops it. Find its real game by its
  // time.
  const lostBest = v.parse(
    ifValid(v.object({ shortest: v.object({ milliseconds: countSchema }) })),
    stored,
  );
  const shortest =
    results.shortest ?? all.find((each) => each.milliseconds === lostBest?.shortest.milliseconds);
  return {
    fastest: results.fastest && realGameOf(results.fastest),
    shortest: shortest && realGameOf(shortest),
    recent: results.recent.filter((result) => realGameOf(result) === result),
  };
}

/** Returns the best of the results by time or by moves. In a tie, the first one listed wins. */
export function bestOf(
  results: (Result | undefined)[],
  by: "milliseconds" | "moves",
): Result | undefined {
  return results.filter((each) => each !== undefined).sort((one, other) => one[by] - other[by])[0];
}

/** Adds a game to the recent list. Only a shuffle can become the fastest or the shortest. */
function withResult({ fastest, shortest, recent }: SizeResults, result: Result): SizeResults {
  const candidate = result.isShuffle ? result : undefined;
  return {
    fastest: bestOf([fastest, candidate], "milliseconds"),
    shortest: bestOf([shortest, candidate], "moves"),
    recent: [result, ...recent].slice(0, MOST_RECENT),
  };
}

/** Removes a game wherever it is listed. The best of the remaining shuffles take its place. */
function withoutResult({ fastest, shortest, recent }: SizeResults, removed: Result): SizeResults {
  const isKept = (result: Result | undefined): boolean => !!result && !isSame(result, removed);
  const shuffles = [fastest, shortest, ...recent.filter((each) => each.isShuffle)].filter(isKept);
  return {
    fastest: bestOf(shuffles, "milliseconds"),
    shortest: bestOf(shuffles, "moves"),
    recent: recent.filter(isKept),
  };
}

/** Joins two lists of one size's results. Games that only `newer` has are taken as the latest. */
function joined(newer: SizeResults, older: SizeResults): SizeResults {
  const added = newer.recent.filter((result) => !older.recent.some((old) => isSame(old, result)));
  return {
    fastest: bestOf([older.fastest, newer.fastest], "milliseconds"),
    shortest: bestOf([older.shortest, newer.shortest], "moves"),
    recent: [...added, ...older.recent].slice(0, MOST_RECENT),
  };
}

/**
 * The stored results of every size, as signals. Each change first reloads them, to keep other tabs'
 * games.
 */
export class Results {
  private readonly store: Store;
  private readonly bySize = signal<Record<string, unknown>>({});
  /**
   * Changes that could not be stored. They override stored values, and the next write retries them.
   */
  private unsaved: Record<string, SizeResults> = {};
  /** One size's results as they were before the last deletion. */
  private readonly beforeRemoval = signal<{ size: Size; results: SizeResults }>();

  readonly mayUndoRemoval: ReadonlySignal<boolean> = computed(
    () => this.beforeRemoval.value !== undefined,
  );

  /** The sizes that have results, the smallest first. */
  readonly sizes: ReadonlySignal<Size[]> = computed(() => {
    const sizes: Size[] = [];
    for (const key of Object.keys(this.bySize.value)) {
      const [width = 0, height = 0] = key.split("x").map(Number);
      const { fastest, shortest, recent } = this.of({ width, height });
      if (fastest || shortest || recent.length > 0) sizes.push({ width, height });
    }
    return sizes.sort((one, other) => one.width * one.height - other.width * other.height);
  });

  constructor(store: Store) {
    this.store = store;
    this.refresh();
  }

  of(size: Size): SizeResults {
    return resultsFrom(this.bySize.value[keyOf(size)]);
  }

  add({ puzzle, moves, milliseconds }: Finish): void {
    const result = {
      milliseconds,
      moves,
      puzzle: puzzle.id,
      isShuffle: puzzle.origin === "shuffle",
    };
    this.beforeRemoval.value = undefined;
    this.update([puzzle.goal], (results) =>
      results.recent.some((each) => each.puzzle === puzzle.id)
        ? results
        : withResult(results, result),
    );
  }

  remove(size: Size, result: Result): void {
    this.update([size], (results) => {
      this.beforeRemoval.value = { size, results };
      return withoutResult(results, result);
    });
  }

  /** Ends the offer to undo the last deletion. */
  settleRemoval(): void {
    this.beforeRemoval.value = undefined;
  }

  undoRemoval(): void {
    const before = this.beforeRemoval.value;
    this.beforeRemoval.value = undefined;
    if (before) this.update([before.size], (now) => joined(now, before.results));
  }

  /** Reads the stored results again, since another tab may have added some. */
  refresh(): void {
    this.bySize.value = { ...this.bySize.peek(), ...readStored(this.store), ...this.unsaved };
  }

  /** Changes the results of these sizes in a single write. Returns whether they were stored. */
  update(sizes: Size[], change: (results: SizeResults, size: Size) => SizeResults): boolean {
    this.refresh();
    const all = this.bySize.peek();
    const changed = { ...this.unsaved };
    for (const size of sizes) changed[keyOf(size)] = change(resultsFrom(all[keyOf(size)]), size);
    this.bySize.value = { ...all, ...changed };
    const isStored = writeStored(this.store, changed);
    this.unsaved = isStored ? {} : changed;
    return isStored;
  }
}
