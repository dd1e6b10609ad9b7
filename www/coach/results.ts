import { signal } from "@preact/signals";
import type { Size } from "../core";
import { isCount } from "../game/snapshot";
import type { GameState } from "../game/state";
import { readStored, type Store, writeStored } from "../platform/store";

export interface Result {
  milliseconds: number;
  /** Single moves, whatever the metric. */
  moves: number;
}

export interface SizeResults {
  /** Only a shuffle can set these, since any other board may be almost solved. */
  fastest?: Result | undefined;
  shortest?: Result | undefined;
  /** The latest first. */
  recent: Result[];
}

const MOST_RECENT = 12;

const keyOf = ({ width, height }: Size): string => `${width}x${height}`;

function isResult(value: unknown): value is Result {
  const { milliseconds, moves } = Object(value);
  return isCount(milliseconds) && isCount(moves);
}

function resultsFrom(stored: unknown): SizeResults {
  const { fastest, shortest, recent } = Object(stored);
  return {
    fastest: [fastest].find(isResult),
    shortest: [shortest].find(isResult),
    recent: Array.isArray(recent) ? recent.filter(isResult) : [],
  };
}

/** The best and the recent results of unaided games, for each size. */
export class Results {
  private readonly store: Store;
  private readonly bySize = signal<Record<string, unknown>>({});

  constructor(game: GameState, store: Store) {
    this.store = store;
    this.bySize.value = readStored(store);
    game.session.finishedUnaided.subscribe((finished) => {
      if (finished?.time === undefined) return;
      const result = { milliseconds: finished.time, moves: finished.at };
      this.add(finished.goal, result, game.isShuffle.peek());
    });
  }

  of(size: Size): SizeResults {
    return resultsFrom(this.bySize.value[keyOf(size)]);
  }

  private add(size: Size, result: Result, isShuffle: boolean): void {
    // Another tab may have added results since.
    const all = { ...this.bySize.peek(), ...readStored(this.store) };
    const { fastest, shortest, recent } = resultsFrom(all[keyOf(size)]);
    const best = (old: Result | undefined, by: keyof Result): Result | undefined =>
      isShuffle && (!old || result[by] < old[by]) ? result : old;
    const change = {
      [keyOf(size)]: {
        fastest: best(fastest, "milliseconds"),
        shortest: best(shortest, "moves"),
        recent: [result, ...recent].slice(0, MOST_RECENT),
      },
    };
    this.bySize.value = { ...all, ...change };
    writeStored(this.store, change);
  }
}
