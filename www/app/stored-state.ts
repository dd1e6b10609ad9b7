// The state that is stored beside a link, and the migrations from its earlier versions.

import * as v from "valibot";
import { draftFromStored } from "../entry/stored";
import { type Snapshot, snapshotFrom, storedOf } from "../game/snapshot";
import type { Line } from "../game/timeline";
import { countSchema, ifValid } from "../platform/schemas";
import { type Activity, PLAYING } from "./activity";

const VERSION = 3;

/** Returns the JSON state to store beside a link. A watch cannot be stored, so it is left out. */
export function toStoredState(game: Snapshot, activity: Activity): object {
  const draft = activity.kind === "entering" ? activity.draft : undefined;
  const underneath = activity.kind === "entering" ? activity.previous : activity;
  return {
    version: VERSION,
    game: storedOf(game),
    lesson: underneath.kind === "lesson" ? underneath.lesson : undefined,
    isReviewing: underneath.kind === "reviewing",
    draft,
  };
}

const stateSchema = v.looseObject({
  version: v.picklist([1, 2, VERSION]),
  game: v.optional(v.unknown()),
  lesson: ifValid(v.object({ from: countSchema, drill: ifValid(v.string()) })),
  isReviewing: ifValid(v.boolean()),
  draft: v.optional(v.unknown()),
});

/**
 * Joins a link with the state that was stored beside it. State of an unknown version is ignored.
 */
export function fromStoredState(
  line: Line,
  stored: unknown,
): { game: Snapshot; activity: Activity } {
  const original = v.parse(ifValid(stateSchema), stored);
  if (!original) return { game: snapshotFrom(line, undefined), activity: PLAYING };

  let state: Record<string, unknown> = original;
  if (original.version === 1) state = fromVersion1(state);
  if (original.version !== VERSION) state = fromVersion2(state, line);
  const { game, lesson, isReviewing } = v.parse(stateSchema, state);

  let activity = PLAYING;
  if (lesson && lesson.from <= line.at) activity = { kind: "lesson", lesson };
  else if (isReviewing) activity = { kind: "reviewing" };
  const draft = draftFromStored(original.draft, original.version);
  if (draft) activity = { kind: "entering", draft, previous: activity };
  return { game: snapshotFrom(line, game), activity };
}

const version1Schema = v.object({
  solutionFrom: ifValid(countSchema),
  lowerBound: ifValid(countSchema),
  /** Times on the device's clock. Only a game that was begun in this tab had them. */
  lap: ifValid(v.object({ began: v.number(), ended: ifValid(v.number()) })),
  photo: ifValid(v.string()),
});

/** Migrates version 1 state to version 2. */
function fromVersion1(state: Record<string, unknown>): Record<string, unknown> {
  const { solutionFrom: from, lowerBound, lap, photo } = v.parse(version1Schema, state);
  const game = {
    solution: from === undefined ? undefined : { from, bounds: [{ at: from, lowerBound }] },
    recorded: from,
    played: lap !== undefined && from !== 0,
    time: lap?.ended === undefined ? undefined : lap.ended - lap.began,
    elapsed: lap && lap.ended === undefined ? Date.now() - lap.began : undefined,
    photo,
  };
  return { version: 2, game };
}

/**
 * Migrates version 2 state, which has the puzzle, the line and the attempt in one object, and no
 * ids.
 */
function fromVersion2(
  state: Record<string, unknown>,
  { start, goal, moves }: Line,
): Record<string, unknown> {
  const game = v.parse(v.fallback(v.looseObject({}), {}), state.game);
  const { unaided = moves === "", time, elapsed, photo, reading, random, shuffled, lesson } = game;
  let origin = "entered";
  if (random === true) origin = shuffled === true ? "shuffle" : "exercise";
  // A link's moves were not marked as a solution. Without a stored line, they become one.
  const isLink = !game.played && !game.solution && !game.parent && !lesson;
  return {
    version: VERSION,
    game: {
      puzzle: { id: `${start.tiles}>${goal.tiles}`, origin, pieces: photo, reading },
      line: isLink ? undefined : game,
      attempt: {
        help: unaided ? undefined : "unknown",
        isOver: time !== undefined,
        milliseconds: time,
      },
      elapsed,
    },
    lesson,
  };
}
