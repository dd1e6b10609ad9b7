// The English texts for a board that cannot be solved.

import type { Diagnosis, GoalName } from "../../core";
import { count, moves } from "./grammar";

const parity = (number: number): string => (number % 2 === 0 ? "even" : "odd");

export default {
  check: "Check whether two tiles were entered the wrong way round.",
  checkPieces: "Two pieces may have been taken for each other.",
  usual: "Use the usual goal, with the gap last",
  swap: "Swap two tiles",
  swapping: (chosen: number): string =>
    chosen === 0 ? "Tap the first of the two tiles." : "Now tap the other tile.",
  near: (name: GoalName, distance: number): string =>
    `Use the ${name.replace("blank", "gap")} goal: ${distance === 0 ? "already there" : `${moves(distance)} away`}`,
  exchange: ([one, other]: number[]): string => `Finish with ${one} and ${other} exchanged`,
  exchangePieces: "Finish with the last two pieces exchanged",
  why: "Why is it impossible?",
  argument: ({ exchanges, blankSteps }: Diagnosis): string =>
    "Each move swaps the gap with a tile, and takes the gap one step. So the swaps and the steps that a board needs are both even or both odd. " +
    `This one needs ${count(exchanges, "swap")} (${parity(exchanges)}), but its gap is ${count(blankSteps, "step")} from its place (${parity(blankSteps)}). ` +
    "A toy that was put together wrongly can do no better than end with two tiles exchanged.",
};
