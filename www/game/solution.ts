import type { Metric, Solution } from "../core";
import { lengthOf } from "./runs";
import type { Game } from "./timeline";
import {
  type Bound,
  type SolutionSpan,
  seek,
  type Timeline,
  withHelp,
  withMovesAhead,
} from "./timeline";

/** A shorter solution that the user may switch to. */
export interface Offer {
  length: number;
  /** How many moves must be taken back to join it. */
  back: number;
  /** The cursor at which it is joined. */
  fork: number;
}

/** The solution, if the cursor is on it. */
export function followedSolution({ solution, at }: Timeline): SolutionSpan | undefined {
  return solution && at >= solution.from ? solution : undefined;
}

/** The most moves that could be saved on a line, by this bound. */
export function slackBy({ moves, metric }: Game, { at, lowerBound }: Bound): number {
  return lengthOf(moves.slice(at), metric) - lowerBound;
}

/** The strongest bound that holds for the moves made. Later bounds are kept only if they are stronger. */
export function boundAtCursor({ solution, at }: Timeline): Bound | undefined {
  return solution?.bounds.findLast((bound) => bound.at <= at);
}

function withBound(line: Game, solution: SolutionSpan, bound: Bound): SolutionSpan {
  const earlier = solution.bounds.filter(({ at }) => at <= bound.at);
  if (earlier.some((other) => slackBy(line, other) <= slackBy(line, bound))) return solution;
  const bounds = [...earlier.filter(({ at }) => at < bound.at), bound];
  return { ...solution, bounds };
}

function sharedLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/** Guides along this way from the cursor, keeping what of the solution still holds. */
export function withWay(timeline: Timeline, solution: SolutionSpan, way: string): Timeline {
  const next = withMovesAhead(withHelp(timeline), way, timeline.at - 1);
  const shared = sharedLength(timeline.moves, next.moves);
  const bounds = solution.bounds.filter(({ at }) => at <= shared);
  const isShorter = (line: string): boolean =>
    lengthOf(line, next.metric) < lengthOf(next.moves, next.metric);
  const shorter = solution.shorter && isShorter(solution.shorter) ? solution.shorter : undefined;
  return { ...next, solution: { ...solution, bounds, shorter } };
}

/**
 * Takes in an answer for the board after move `at`. It replaces the moves ahead only if they miss
 * the goal or are longer, and is merely offered if the user has begun on them.
 */
export function withAnswer(
  timeline: Timeline,
  at: number,
  { moves: way, lowerBound }: Solution,
  endsAtGoal: boolean,
): Timeline {
  const known = timeline.solution && timeline.solution.from <= at ? timeline.solution : undefined;
  const solution = withBound(timeline, known ?? { from: at, bounds: [] }, { at, lowerBound });
  // The two parts are counted apart, since a run that is half made still takes a tap.
  const lengthVia = (line: string): number =>
    lengthOf(line.slice(0, at), timeline.metric) + lengthOf(line.slice(at), timeline.metric);
  const line = timeline.moves.slice(0, at) + way;
  const best = endsAtGoal ? lengthVia(solution.shorter ?? timeline.moves) : Infinity;
  if (lengthVia(line) >= best) return solution === known ? timeline : { ...timeline, solution };
  if (!solution.begun && timeline.at === at) return withWay(timeline, solution, way);
  return { ...timeline, solution: { ...solution, shorter: line } };
}

export function offerOn(timeline: Timeline): Offer | undefined {
  const { from = 0, shorter } = followedSolution(timeline) ?? {};
  if (shorter === undefined) return undefined;
  const { moves, at, metric } = timeline;
  const fork = sharedLength(moves.slice(0, at), shorter);
  const back = lengthOf(moves.slice(fork, at), metric);
  return { length: lengthOf(shorter.slice(from), metric), back, fork };
}

/** Changes to the shorter solution, at the last board that it shares with the moves made. */
export function withOfferTaken(timeline: Timeline): Timeline {
  const [offer, { solution, parent }] = [offerOn(timeline), timeline];
  if (!offer || !solution?.shorter) return timeline;
  const at = offer.fork;
  // Going back to the joining point must not end a side line.
  const joined = { ...seek({ ...timeline, parent: undefined }, at), parent };
  const lasting = parent && parent.fork >= at ? { ...parent, fork: at - 1 } : parent;
  return withWay({ ...joined, parent: lasting }, solution, solution.shorter.slice(at));
}

/** Takes away the solution's moves ahead, but none of a record's. */
export function withoutSolution(timeline: Timeline): Timeline {
  const moves = timeline.moves.slice(0, Math.max(timeline.at, timeline.recorded));
  return { ...timeline, moves, solution: undefined };
}

/**
 * The same moves in another metric, in which nothing is proven of them yet. They stay a solution
 * only for someone who is on the way along it.
 */
export function inMetric(timeline: Timeline, metric: Metric): Timeline {
  const { parent, at, moves } = timeline;
  const followed = at < moves.length ? followedSolution(timeline) : undefined;
  return {
    ...timeline,
    metric,
    solution: followed && { from: followed.from, bounds: [] },
    parent: parent && { ...parent, line: inMetric(parent.line, metric) },
  };
}
