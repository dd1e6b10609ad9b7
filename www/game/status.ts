import { sameTiles } from "./boards";
import { boundAtCursor, fewestBy, followedSolution } from "./solution";
import type { Timeline } from "./timeline";

/** What the page can truthfully say about the board at the cursor. */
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
  const { board, goal, moves, at } = timeline;
  const solution = followedSolution(timeline);
  const bound = boundAtCursor(timeline);
  if (!solvable) return { kind: "unsolvable" };
  if (sameTiles(board, goal)) {
    return {
      kind: "solved",
      made: at,
      shortest: bound?.at === 0 && bound.lowerBound === at,
    };
  }
  if (solution) {
    const fewest = bound ? fewestBy(bound) : solution.from;
    if (bound && fewest === moves.length) return { kind: "shortest", length: bound.lowerBound };
    const [length, lowerBound] = [moves.length - solution.from, fewest - solution.from];
    return { kind: "found", length, lowerBound, searching };
  }
  if (searching) return { kind: "searching" };
  if (endsAtGoal && !timeline.solution) return { kind: "recorded", length: moves.length };
  return { kind: "playing", made: at };
}
