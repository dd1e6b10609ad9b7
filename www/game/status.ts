import { sameTiles } from "./boards";
import { followedSolution } from "./solution";
import type { Timeline } from "./timeline";

/** What the page can truthfully say about the board at the cursor. */
export type Status =
  | { kind: "playing"; made: number }
  | { kind: "unsolvable" }
  | { kind: "searching" }
  | { kind: "shortest"; length: number }
  | { kind: "found"; length: number; lowerBound: number; searching: boolean }
  /** The moves ahead reach the goal, but they are a person's or a link's, not the solver's. */
  | { kind: "recorded"; length: number }
  | { kind: "solved"; made: number; shortest: boolean };

interface Facts {
  solvable: boolean;
  endsAtGoal: boolean;
  searching: boolean;
}

export function statusOf(timeline: Timeline, { solvable, endsAtGoal, searching }: Facts): Status {
  const { board, goal, moves, at } = timeline;
  const solution = followedSolution(timeline);
  if (!solvable) return { kind: "unsolvable" };
  if (sameTiles(board, goal)) {
    return {
      kind: "solved",
      made: at,
      shortest: solution?.from === 0 && solution.lowerBound === at,
    };
  }
  if (solution) {
    const { from, lowerBound } = solution;
    const length = moves.length - from;
    return length === lowerBound
      ? { kind: "shortest", length }
      : { kind: "found", length, lowerBound, searching };
  }
  if (searching) return { kind: "searching" };
  if (endsAtGoal && !timeline.solution) return { kind: "recorded", length: moves.length };
  return { kind: "playing", made: at };
}
