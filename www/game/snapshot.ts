import type { Lesson } from "./session";
import { slackBy } from "./solution";
import type { Game } from "./timeline";
import { reachesGoal, type SolutionSpan, type Timeline, timelineOf } from "./timeline";

/** All there is to a puzzle in hand, so that it can be left and taken up again. */
export interface Snapshot {
  timeline: Timeline;
  /** The milliseconds on a timer that was running. */
  elapsed: number | undefined;
  /** The id of the image on the tiles. */
  photo: string | undefined;
  /** The reading of the numbered picture that the puzzle came from, as it is stored. */
  reading: unknown;
  /** Chance chose the start, and not the user. */
  random: boolean;
  /** The start was drawn from all boards alike. */
  shuffled: boolean;
  lesson: Lesson | undefined;
}

/** What a snapshot holds besides the link of its timeline, as JSON data. */
export function storedOf({ timeline, ...others }: Snapshot): object {
  return { ...marksOf(timeline), ...others };
}

function marksOf({ solution, recorded, played, unaided, time, times, parent }: Timeline): object {
  const line = parent && { moves: parent.line.moves, at: parent.line.at, ...marksOf(parent.line) };
  return {
    solution,
    recorded,
    played,
    unaided,
    time,
    times,
    parent: parent && { line, fork: parent.fork },
  };
}

/** Stored data that is damaged, or does not fit the game, is passed over. */
export function snapshotFrom(game: Game, stored: unknown): Snapshot {
  const { elapsed, photo, reading, random, shuffled, lesson } = Object(stored);
  const { from, drill } = Object(lesson);
  return {
    timeline: timelineFrom(game, stored),
    elapsed: isCount(elapsed) ? elapsed : undefined,
    photo: typeof photo === "string" ? photo : undefined,
    reading,
    random: random === true,
    shuffled: shuffled === true,
    lesson: isCount(from, game.at) ? { from, drill } : undefined,
  };
}

export function isCount(value: unknown, most = Infinity): value is number {
  return Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;
}

/** Gives undefined if `read` throws, as the core does at an illegal move. */
function ifSound<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function timelineFrom(game: Game, stored: unknown): Timeline {
  const plain = timelineOf(game);
  const {
    solution,
    recorded,
    played,
    unaided = plain.unaided,
    time,
    times,
    parent,
  } = Object(stored);
  return {
    ...plain,
    solution: ifSound(() => solutionFrom(game, solution)),
    recorded: isCount(recorded, game.moves.length) ? recorded : plain.recorded,
    played: played === true,
    unaided: unaided === true,
    time: isCount(time) ? time : undefined,
    times: Array.isArray(times) && times.every((each) => isCount(each)) ? times : undefined,
    parent: ifSound(() => parentFrom(game, parent)),
  };
}

function solutionFrom(game: Game, stored: SolutionSpan): SolutionSpan | undefined {
  const { from, bounds, shorter } = stored;
  const { length } = game.moves;
  const fits =
    isCount(from, length) &&
    bounds.every(
      (each) => isCount(each.at, length) && isCount(each.lowerBound) && slackBy(game, each) >= 0,
    );
  if (!fits || !reachesGoal(game)) return undefined;
  const isSound = shorter && ifSound(() => reachesGoal({ ...game, moves: shorter }));
  return { from, bounds, shorter: isSound ? shorter : undefined };
}

function parentFrom(game: Game, { line, fork }: { line: Game; fork: number }): Timeline["parent"] {
  const record = { ...game, moves: line.moves, at: line.at };
  // Replaying the record throws unless all of it is legal.
  reachesGoal(record);
  const fits = isCount(record.at, record.moves.length) && Number.isInteger(fork);
  return fits ? { line: timelineFrom(record, line), fork } : undefined;
}
