// The English texts for a board that cannot be solved.

import type { GoalName } from "../../core";
import type { Diagnosis, Obstacle, Place } from "../../core/parser";
import { count, moves } from "./grammar";

const parity = (number: number): string => (number % 2 === 0 ? "even" : "odd");

const at = ({ row, column }: Place): string => `row ${row}, column ${column}`;

/** Says why a variant's goal cannot be reached. */
function obstacle(reason: Obstacle): string {
  switch (reason.kind) {
    case "BlankCutOff":
      return "Walls keep the gap from where the goal needs it.";
    case "CellCutOff":
      return `The goal needs “${reason.label}” in ${at(reason.place)}, but walls cut that cell off from the gap.`;
    case "NarrowPassage":
      return `To end in ${at(reason.place)}, “${reason.label}” would have to pass another tile where the way is one cell wide.`;
    case "RingOrder":
      return `The tiles on the ring through ${at(reason.place)} can only circle round it, and the goal has them in another order.`;
    case "Parity":
      return "However you slide, two tiles will end up in each other’s places.";
    case "RoomParity":
      return `However you slide, two tiles in the part around ${at(reason.place)} will end up in each other’s places.`;
    case "EveryEnding":
      return `It fails wherever the gap ends. Say that it ends in ${at(reason.place)}. ${obstacle(reason.there)}`;
  }
}

export default {
  obstacle,
  checkVariant: "Check the board and its goal against your puzzle.",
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
