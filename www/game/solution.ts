// Merges the solver's answers into a timeline: as the moves ahead, as proven lower bounds, or as an
// offer of a shorter solution.

import { type Metric, rejoin, type Solution } from "../core";
import { lengthOf } from "./runs";
import {
  type Bound,
  type Line,
  type SolutionSpan,
  type Timeline,
  withMovesAhead,
} from "./timeline";

/** A shorter solution that the user may switch to. */
export interface Offer {
  /** The way from the cursor. It begins by sliding back any tiles that went another way. */
  way: string;
  /** How many moves that way has, and how many fewer that is than the moves ahead. */
  left: number;
  saves: number;
}

/** The solution, if the cursor is on it. */
export function followedSolution({ solution, at }: Timeline): SolutionSpan | undefined {
  return solution && at >= solution.from ? solution : undefined;
}

/**
 * Returns the most moves that a shorter solution could save, given this bound. 0 proves the rest
 * shortest.
 */
export function slackBy({ moves, metric }: Line, { at, lowerBound }: Bound): number {
  return lengthOf(moves.slice(at), metric) - lowerBound;
}

/**
 * Returns the strongest bound at or before the cursor. That is the last one, because `withBound`
 * adds a bound only if it beats the earlier ones.
 */
export function boundAtCursor({ solution, at }: Timeline): Bound | undefined {
  return solution?.bounds.findLast((bound) => bound.at <= at);
}

/** Adds a bound and drops those after it, unless an earlier bound is at least as strong. */
function withBound(line: Line, solution: SolutionSpan, bound: Bound): SolutionSpan {
  const earlier = solution.bounds.filter(({ at }) => at <= bound.at);
  if (earlier.some((other) => slackBy(line, other) <= slackBy(line, bound))) return solution;
  const bounds = [...earlier.filter(({ at }) => at < bound.at), bound];
  return { ...solution, bounds };
}

/** Returns the length of the common prefix of two move sequences. */
function sharedLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/**
 * Replaces the moves ahead of the cursor with `way`. Keeps the bounds for boards that are still on
 * the line, and the `shorter` line if it is still shorter.
 */
export function withWay(timeline: Timeline, solution: SolutionSpan, way: string): Timeline {
  const next = withMovesAhead(timeline, way, timeline.at - 1);
  const shared = sharedLength(timeline.moves, next.moves);
  const bounds = solution.bounds.filter(({ at }) => at <= shared);
  const isShorter = (line: string): boolean =>
    lengthOf(line, next.metric) < lengthOf(next.moves, next.metric);
  const shorter = solution.shorter && isShorter(solution.shorter) ? solution.shorter : undefined;
  return { ...next, solution: { ...solution, bounds, shorter } };
}

/**
 * Merges the solver's answer for the board after move `at` into the timeline. The answer replaces
 * the moves ahead only if they miss the goal or are longer. If the user has begun to follow them,
 * it is stored as an offer instead.
 */
export function withAnswer(
  timeline: Timeline,
  at: number,
  { moves: way, lowerBound }: Solution,
  endsAtGoal: boolean,
): Timeline {
  const known = timeline.solution && timeline.solution.from <= at ? timeline.solution : undefined;
  const solution = withBound(timeline, known ?? { from: at, bounds: [] }, { at, lowerBound });
  // Count the moves before and after `at` separately, because finishing a half-made run takes a
  // tap.
  const lengthVia = (line: string): number =>
    lengthOf(line.slice(0, at), timeline.metric) + lengthOf(line.slice(at), timeline.metric);
  const line = timeline.moves.slice(0, at) + way;
  const best = endsAtGoal ? lengthVia(solution.shorter ?? timeline.moves) : Infinity;
  if (lengthVia(line) >= best) return solution === known ? timeline : { ...timeline, solution };
  if (!solution.begun && timeline.at === at) return withWay(timeline, solution, way);
  return { ...timeline, solution: { ...solution, shorter: line } };
}

/** Returns the shorter solution that was found, if switching to it from here still saves moves. */
export function offerOn(timeline: Timeline): Offer | undefined {
  const shorter = followedSolution(timeline)?.shorter;
  if (shorter === undefined) return undefined;
  const { moves, at, metric } = timeline;
  const way = rejoin(moves.slice(0, at), shorter);
  const left = lengthOf(way, metric);
  const saves = lengthOf(moves.slice(at), metric) - left;
  return saves > 0 ? { way, left, saves } : undefined;
}

/** Switches to the shorter solution from the current board, so that a real puzzle stays in step. */
export function withOfferTaken(timeline: Timeline): Timeline {
  const offer = offerOn(timeline);
  const { solution } = timeline;
  return offer && solution ? withWay(timeline, solution, offer.way) : timeline;
}

/**
 * Removes the solution's moves after the cursor, even if they came from a link. Keeps the user's
 * own moves.
 */
export function withoutSolution(timeline: Timeline): Timeline {
  if (!timeline.solution) return timeline;
  const { at, played } = timeline;
  const recorded = played ? timeline.recorded : Math.min(timeline.recorded, at);
  const moves = timeline.moves.slice(0, Math.max(at, recorded));
  return { ...timeline, moves, recorded, solution: undefined };
}

/**
 * Returns the timeline in another metric, without its bounds, which held only for the old one. The
 * solution is kept only if the cursor is on it and has moves ahead.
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
