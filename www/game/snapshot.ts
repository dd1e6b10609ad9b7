// A whole game as a value, and as the JSON that is stored beside its link.
//
// The link holds the boards, the metric, the moves and the cursor. The stored part adds what a link
// leaves out. Each piece of it is checked against the link, and dropped if it does not fit.

import * as v from "valibot";
import { type Metric, meets } from "../core";
import { countSchema, ifSound, ifValid } from "../platform/schemas";
import { type Attempt, HELPS } from "./attempt";
import { newPuzzle, type Opening, ORIGINS, type Puzzle } from "./puzzle";
import { slackBy } from "./solution";
import { type Line, reachesGoal, type SolutionSpan, type Timeline, timelineOf } from "./timeline";

/** Everything that is needed to restore a game. */
export interface Snapshot {
  puzzle: Puzzle;
  timeline: Timeline;
  attempt: Attempt;
  /** The milliseconds on a timer that was running. */
  elapsed: number | undefined;
  /** The shortest line from the start to the goal that has been seen, in each metric. */
  best: Partial<Record<Metric, string | undefined>>;
}

/** Starts a game. Moves that come with it and reach the goal are a solution to follow. */
export function newSnapshot(puzzle: Puzzle, { moves = "", at = 0, first }: Opening = {}): Snapshot {
  const plain = timelineOf({ ...puzzle, moves, at });
  const isSolution = moves !== "" && first !== "review" && reachesGoal(plain);
  return {
    puzzle,
    timeline: isSolution ? { ...plain, solution: { from: 0, bounds: [] } } : plain,
    attempt: {
      help: moves === "" ? undefined : "given-moves",
      isOver: meets(plain.board, plain.goal),
    },
    elapsed: undefined,
    best: {},
  };
}

/** Returns what a snapshot holds besides its link, as JSON data. */
export function storedOf({ puzzle, timeline, attempt, elapsed, best }: Snapshot): object {
  const { id, origin, distance, pieces, reading } = puzzle;
  // Omit a best line that equals the link's moves, to save space.
  const unlessLinked = (line: string | undefined): string | undefined =>
    line === timeline.moves ? undefined : line;
  return {
    puzzle: { id, origin, distance, pieces, reading },
    line: storedLineOf(timeline),
    attempt,
    elapsed,
    best: { single: unlessLinked(best.single), multi: unlessLinked(best.multi) },
  };
}

function storedLineOf({ solution, recorded, played, times, extraTaps, parent }: Timeline): object {
  const line = parent && {
    moves: parent.line.moves,
    at: parent.line.at,
    ...storedLineOf(parent.line),
  };
  return {
    solution,
    recorded,
    played,
    times,
    extraTaps,
    parent: parent && { line, fork: parent.fork },
  };
}

const solutionSchema = v.object({
  from: countSchema,
  bounds: v.array(v.object({ at: countSchema, lowerBound: countSchema })),
  shorter: ifValid(v.string()),
});

const lineSchema = v.object({
  solution: ifValid(solutionSchema),
  recorded: ifValid(countSchema),
  played: ifValid(v.boolean()),
  times: ifValid(v.array(countSchema)),
  extraTaps: ifValid(v.array(countSchema)),
  parent: ifValid(
    v.object({
      line: v.looseObject({ moves: v.string(), at: countSchema }),
      fork: v.pipe(v.number(), v.integer()),
    }),
  ),
});

const gameSchema = v.object({
  puzzle: v.object({
    id: v.string(),
    origin: v.fallback(v.picklist(ORIGINS), "link"),
    distance: ifValid(v.object({ moves: countSchema, metric: v.picklist(["single", "multi"]) })),
    pieces: ifValid(v.string()),
    reading: v.optional(v.unknown()),
  }),
  line: v.optional(v.unknown()),
  attempt: ifValid(
    v.object({
      help: v.fallback(v.optional(v.picklist(HELPS)), "unknown"),
      isOver: v.boolean(),
      milliseconds: ifValid(countSchema),
    }),
  ),
  elapsed: ifValid(countSchema),
  best: ifValid(v.object({ single: ifValid(v.string()), multi: ifValid(v.string()) })),
});

/**
 * Restores a game from its link and its stored state. Without valid state, it is treated as a
 * shared link.
 */
export function snapshotFrom(line: Line, stored: unknown): Snapshot {
  const { start, goal, metric, moves, at } = line;
  const game = v.parse(ifValid(gameSchema), stored);
  if (!game) return newSnapshot(newPuzzle({ start, goal, metric, origin: "link" }), { moves, at });

  const puzzle: Puzzle = { ...game.puzzle, start, goal, metric };
  const asLink = newSnapshot(puzzle, { moves, at });
  return {
    puzzle,
    timeline: ifSound(() => timelineFrom(line, game.line)) ?? asLink.timeline,
    attempt: game.attempt ?? asLink.attempt,
    elapsed: game.elapsed,
    best: { single: ifSolves(line, game.best?.single), multi: ifSolves(line, game.best?.multi) },
  };
}

/** Returns the moves, if they lead from the line's start to its goal. */
function ifSolves(line: Line, moves: string | undefined): string | undefined {
  return moves && ifSound(() => reachesGoal({ ...line, moves })) ? moves : undefined;
}

/** Throws if the stored line is no object, or if its moves are illegal. */
function timelineFrom(line: Line, stored: unknown): Timeline {
  const { solution, recorded, played, times, extraTaps, parent } = v.parse(lineSchema, stored);
  const { length } = line.moves;
  const endsAtGoal = reachesGoal(line);
  const record = parent && { ...line, moves: parent.line.moves, at: parent.line.at };
  const recordLine =
    record && record.at <= record.moves.length
      ? ifSound(() => timelineFrom(record, parent.line))
      : undefined;
  return {
    ...timelineOf(line),
    solution: solution && endsAtGoal ? ifFits(line, solution) : undefined,
    recorded: recorded !== undefined && recorded <= length ? recorded : length,
    played: played === true,
    times,
    extraTaps: extraTaps?.filter((cursor) => cursor < length),
    parent: parent && recordLine && { line: recordLine, fork: parent.fork },
  };
}

/** Returns a stored solution if its positions and bounds are consistent with the line. */
function ifFits(line: Line, { from, bounds, shorter }: SolutionSpan): SolutionSpan | undefined {
  const { length } = line.moves;
  const fits =
    from <= length && bounds.every((each) => each.at <= length && slackBy(line, each) >= 0);
  return fits ? { from, bounds, shorter: ifSolves(line, shorter) } : undefined;
}
