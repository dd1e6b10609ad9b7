import { sameTiles } from "./boards";
import { lengthOf } from "./runs";
import { boundAtCursor, followedSolution, slackBy } from "./solution";
import type { Timeline } from "./timeline";

/** What the page can truthfully say about the board at the cursor. Its figures are in the game's metric. */
export type Status =
  | { kind: "playing"; made: number }
  | { kind: "unsolvable" }
  | { kind: "searching" }
  /** The rest of the line, from the move where `boundAtCursor` holds, is proven. */
  | { kind: "shortest"; length: number }
  /** Both figures count from where the solution began. */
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
  const { board, goal, metric, moves, at } = timeline;
  const made = lengthOf(moves.slice(0, at), metric);
  const solution = followedSolution(timeline);
  const bound = boundAtCursor(timeline);
  if (!solvable) return { kind: "unsolvable" };
  if (sameTiles(board, goal)) {
    return {
      kind: "solved",
      made,
      shortest: bound?.at === 0 && bound.lowerBound === made,
    };
  }
  if (solution) {
    const length = lengthOf(moves.slice(solution.from), metric);
    const slack = bound ? slackBy(timeline, bound) : length;
    if (bound && slack === 0) return { kind: "shortest", length: bound.lowerBound };
    return { kind: "found", length, lowerBound: length - slack, searching };
  }
  if (searching) return { kind: "searching" };
  if (endsAtGoal && !timeline.solution)
    return { kind: "recorded", length: lengthOf(moves, metric) };
  return { kind: "playing", made };
}
