// Derives the status of the board at the cursor (playing, solved, proven shortest and so on) from a
// timeline.

import { meets } from "../core";
import { lengthOf } from "./runs";
import { boundAtCursor, followedSolution, slackBy } from "./solution";
import { extraTapsBefore, type Timeline } from "./timeline";

/**
 * What the page can truthfully say about the board at the cursor. Its figures are in the game's
 * metric.
 */
export type Status =
  | { kind: "playing"; made: number }
  | { kind: "unsolvable" }
  | { kind: "searching" }
  /**
   * The line is proven shortest from the move that `boundAtCursor` names. `length` counts from
   * there.
   */
  | { kind: "shortest"; length: number }
  /**
   * Both figures count from where the solution began. There is no bound before the solver's first
   * answer.
   */
  | { kind: "found"; length: number; lowerBound: number | undefined; searching: boolean }
  /**
   * The moves ahead are a link's. They reach the goal, and the solver has not confirmed them as
   * shortest.
   */
  | { kind: "recorded"; length: number }
  | { kind: "solved"; made: number; shortest: boolean };

interface Facts {
  solvable: boolean;
  searching: boolean;
}

/**
 * Counts the moves before the cursor. In the metric "multi", a run slid in two taps counts as two.
 */
export function movesMade(timeline: Timeline): number {
  const { moves, at, metric } = timeline;
  return lengthOf(moves.slice(0, at), metric) + extraTapCount(timeline, at);
}

/**
 * Counts the taps before `end` that continued the previous tap's run. Always 0 in the metric
 * "single".
 */
export function extraTapCount(timeline: Timeline, end = timeline.moves.length): number {
  return timeline.metric === "multi" ? extraTapsBefore(timeline, end).length : 0;
}

/** Returns the status of the board at the timeline's cursor. */
export function statusOf(timeline: Timeline, { solvable, searching }: Facts): Status {
  const { board, goal, metric, moves } = timeline;
  const made = movesMade(timeline);
  const solution = followedSolution(timeline);
  const bound = boundAtCursor(timeline);
  if (!solvable) return { kind: "unsolvable" };
  if (meets(board, goal)) {
    return {
      kind: "solved",
      made,
      shortest: bound?.at === 0 && bound.lowerBound === made,
    };
  }
  if (solution) {
    const length = lengthOf(moves.slice(solution.from), metric);
    if (!bound) {
      const isLinks = !searching && !timeline.played && timeline.recorded === moves.length;
      return isLinks
        ? { kind: "recorded", length }
        : { kind: "found", length, lowerBound: undefined, searching };
    }
    const slack = slackBy(timeline, bound);
    if (slack === 0) return { kind: "shortest", length: bound.lowerBound };
    const lowerBound = length > slack ? length - slack : undefined;
    return { kind: "found", length, lowerBound, searching };
  }
  if (searching) return { kind: "searching" };
  return { kind: "playing", made };
}
