// Converts between a `Scene` (the game and the activity) and a `Visit`, which is the same as JSON
// data: a link, and the state that the link leaves out. History entries, the saved game and
// "Earlier puzzles" all hold visits.

import * as v from "valibot";
import { meets } from "../core";
import { readLink } from "../core/links";
import { hasWork } from "../entry/draft";
import { isDealt } from "../game/puzzle";
import type { Snapshot } from "../game/snapshot";
import { fragmentOf } from "../game/timeline";
import { ifValid } from "../platform/schemas";
import { readStored, type Store, writeStored } from "../platform/store";
import type { Activity } from "./activity";
import { fromStoredState, toStoredState } from "./stored-state";

export const visitSchema = v.object({
  link: v.pipe(v.string(), v.nonEmpty()),
  state: v.optional(v.unknown()),
});

export type Visit = v.InferOutput<typeof visitSchema>;

/** A parsed `Visit`: the game and the activity as the values that the app works with. */
export interface Scene {
  game: Snapshot;
  activity: Activity;
}

export function visitOf({ game, activity }: Scene): Visit {
  return { link: fragmentOf(game.timeline), state: toStoredState(game, activity) };
}

/** Returns undefined for a link that holds no puzzle, and throws for a broken one. */
export function sceneOf({ link, state }: Visit): Scene | undefined {
  const line = readLink(link);
  return line && fromStoredState(line, state);
}

/** Returns a key that stays the same as moves are made. A draft's key differs from its game's. */
export function keyOf({ game, activity }: Scene): string {
  return game.puzzle.id + (activity.kind === "entering" ? "/draft" : "");
}

/** Whether replacing this scene would lose something that the user gave or did. */
export function holdsWork({ game, activity }: Scene): boolean {
  if (activity.kind === "entering") return hasWork(activity.draft);
  return !isDealt(game.puzzle) || game.timeline.moves !== "" || activity.kind === "lesson";
}

/** Whether the scene's board is solved. A scene with an open draft is never finished. */
export function isFinished({ game, activity }: Scene): boolean {
  return activity.kind !== "entering" && meets(game.timeline.board, game.timeline.goal);
}

/** Returns the unfinished game or draft that was saved last, by any tab. */
export function savedVisit(store: Store): Visit | undefined {
  return v.parse(ifValid(visitSchema), readStored(store));
}

/** Saves the visit that the next tab will resume, or with undefined, clears it. */
export function saveVisit(store: Store, visit: Visit | undefined): void {
  writeStored(store, visit ?? { link: "", state: null });
}
