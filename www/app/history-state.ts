import type { Draft } from "../entry/draft";
import { draftFromStored } from "../entry/stored";
import { type Snapshot, storedOf } from "../game/snapshot";

const VERSION = 2;

/** What a history entry keeps besides its link. */
export function toHistoryState(game: Snapshot, draft: Draft | undefined): object {
  return { version: VERSION, game: storedOf(game), draft };
}

/** The game's part is left for `snapshotFrom` to check. Another version's data is passed over. */
export function fromHistoryState(state: unknown): { game?: unknown; draft?: Draft | undefined } {
  const { version, game, draft } = Object(state);
  if (version !== 1 && version !== VERSION) return {};
  return {
    game: version === 1 ? gameFromVersion1(Object(state)) : game,
    draft: draftFromStored(draft, version),
  };
}

interface Version1 {
  solutionFrom?: number;
  lowerBound?: number;
  /** Times on the device's clock. */
  lap?: { began: number; ended?: number };
  photo?: string;
}

/** It did not say whose the moves were. Only a game that was begun in this tab had a `lap`. */
function gameFromVersion1({ solutionFrom: from, lowerBound, lap, photo }: Version1): object {
  const { began = NaN, ended } = lap ?? {};
  return {
    solution: { from, bounds: [{ at: from, lowerBound }] },
    recorded: from,
    played: lap !== undefined && from !== 0,
    [ended === undefined ? "elapsed" : "time"]: (ended ?? Date.now()) - began,
    photo,
  };
}
