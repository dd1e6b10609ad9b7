// The techniques that a lesson teaches, each with a 3x3 example that `TechniqueCard` animates.

import { type Board, namedGoal, play } from "../core";
import { type Advice, advise, type Technique } from "../core/lesson";

/** For each technique, in the order of a lesson, a 3x3 board that needs it at once. */
const EXAMPLES: Record<Technique, number[]> = {
  walkTheGap: [2, 3, 1, 4, 0, 5, 6, 7, 8],
  lastTwo: [1, 4, 0, 5, 6, 2, 7, 8, 3],
  stuckCorner: [1, 3, 2, 4, 0, 5, 6, 8, 7],
  columnPair: [1, 2, 3, 0, 7, 4, 5, 8, 6],
  finalTurn: [1, 2, 3, 4, 0, 8, 7, 6, 5],
};

export const TECHNIQUES = Object.keys(EXAMPLES) as Technique[];

export interface Demonstration {
  /** One for the start, and one after each move. */
  boards: Board[];
  /** Where the lesson stands at the start. */
  advice: Advice;
}

/**
 * Plays the tutor's moves on the technique's example board, until the technique or the stage
 * changes.
 */
export function demonstrate(technique: Technique): Demonstration {
  const start = { width: 3, height: 3, tiles: EXAMPLES[technique] };
  const goal = namedGoal("blank-last", 3, 3);
  const advice = advise(start, goal, "");
  const boards = [start];
  let moves = "";
  let { aim, stagesDone } = advice;
  while (aim?.techniques.at(-1) === technique && stagesDone === advice.stagesDone) {
    moves += aim.moves[0];
    boards.push(play(start, moves));
    ({ aim, stagesDone } = advise(start, goal, moves));
  }
  return { boards, advice };
}
