import type { Solution } from "../core";
import { type SolutionSpan, seek, type Timeline } from "./timeline";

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

/** Readies a timeline for answers about the board at the cursor, keeping what is known of the way from there. */
export function restartedAtCursor(timeline: Timeline): Timeline {
  const { at } = timeline;
  const known = followedSolution(timeline);
  // A move brings the goal at most one nearer.
  const solution = known && {
    from: at,
    lowerBound: Math.max(0, known.lowerBound - (at - known.from)),
  };
  return { ...timeline, solution };
}

/** Takes in an answer for the board at `from`. A solution that the user has begun is never replaced. */
export function withAnswer(timeline: Timeline, from: number, answer: Solution): Timeline {
  const { moves, solution } = timeline;
  const lowerBound = Math.max(answer.lowerBound, solution?.lowerBound ?? 0);
  if (solution && answer.moves.length >= (solution.shorter?.length ?? moves.length - from)) {
    return lowerBound === solution.lowerBound
      ? timeline
      : { ...timeline, solution: { ...solution, lowerBound } };
  }
  if (solution?.begun)
    return { ...timeline, solution: { ...solution, lowerBound, shorter: answer.moves } };
  return {
    ...timeline,
    moves: moves.slice(0, from) + answer.moves,
    solution: { from, lowerBound },
  };
}

export function offerOn(timeline: Timeline): Offer | undefined {
  const { from = 0, shorter } = followedSolution(timeline) ?? {};
  if (shorter === undefined) return undefined;
  let shared = from;
  while (shared < timeline.at && timeline.moves[shared] === shorter[shared - from]) shared++;
  return { length: shorter.length, back: timeline.at - shared };
}

/** Changes to the shorter solution, at the last board that it shares with the moves made. */
export function withOfferTaken(timeline: Timeline): Timeline {
  const offer = offerOn(timeline);
  if (!offer || !timeline.solution) return timeline;
  const { from, lowerBound, shorter } = timeline.solution;
  const joined = seek(timeline, timeline.at - offer.back);
  const solution = { from, lowerBound, begun: joined.at > from };
  return { ...joined, moves: timeline.moves.slice(0, from) + shorter, solution };
}
