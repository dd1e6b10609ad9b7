import type { Solution } from "../core";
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
}

/** The solution, if the cursor is on it. */
export function followedSolution({ solution, at }: Timeline): SolutionSpan | undefined {
  return solution && at >= solution.from ? solution : undefined;
}

/** The fewest moves that a line can have in all, by this bound. */
export const fewestBy = ({ at, lowerBound }: Bound): number => at + lowerBound;

/** The strongest bound that holds for the moves made. Later bounds are kept only if they are stronger. */
export function boundAtCursor({ solution, at }: Timeline): Bound | undefined {
  return solution?.bounds.findLast((bound) => bound.at <= at);
}

function withBound(solution: SolutionSpan, bound: Bound): SolutionSpan {
  const earlier = solution.bounds.filter(({ at }) => at <= bound.at);
  if (earlier.some((other) => fewestBy(other) >= fewestBy(bound))) return solution;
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
  const shorter =
    solution.shorter && solution.shorter.length < next.moves.length ? solution.shorter : undefined;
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
  const solution = withBound(known ?? { from: at, bounds: [] }, { at, lowerBound });
  const best = endsAtGoal ? (solution.shorter ?? timeline.moves).length : Infinity;
  if (at + way.length >= best) return solution === known ? timeline : { ...timeline, solution };
  if (!solution.begun && timeline.at === at) return withWay(timeline, solution, way);
  return { ...timeline, solution: { ...solution, shorter: timeline.moves.slice(0, at) + way } };
}

export function offerOn(timeline: Timeline): Offer | undefined {
  const { from = 0, shorter } = followedSolution(timeline) ?? {};
  if (shorter === undefined) return undefined;
  const back = timeline.at - sharedLength(timeline.moves.slice(0, timeline.at), shorter);
  return { length: shorter.length - from, back };
}

/** Changes to the shorter solution, at the last board that it shares with the moves made. */
export function withOfferTaken(timeline: Timeline): Timeline {
  const [offer, { solution, parent }] = [offerOn(timeline), timeline];
  if (!offer || !solution?.shorter) return timeline;
  const at = timeline.at - offer.back;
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
