import type { Direction } from "../../core";
import { count, moves, WAYS } from "./grammar";

export default {
  waiting: "Waiting for the search to end…",

  left: (left: number, proven: boolean): string => `${proven ? "" : "at most "}${left} left`,
  option: (
    { tile, direction }: { tile?: number; direction: Direction },
    left: number,
    proven: boolean,
  ): string =>
    `${tile ?? "A piece"} ${WAYS[direction]} leaves ${proven ? "" : "at most "}${moves(left)}`,
  time: "Time",
  counts: (made: number, runs: number): string => `${moves(made)} · ${count(runs, "run")}`,

  nothingToReview: "Make some moves, and each will be compared with the best.",
  unreachable: "No way leads to the goal, so there is nothing to compare with.",
  reviewing: "Reviewing…",
  reviewed: (done: number, total: number): string => `Reviewing… ${done} of ${moves(total)}`,
  took: (taken: number, enough: number): string =>
    `You took ${moves(taken)}; ${enough} ${enough === 1 ? "was" : "were"} enough.`,
  takes: (taken: number, enough: number): string =>
    `From start to goal this game takes ${moves(taken)}; ${enough} would do.`,
  unbeaten: (taken: number, proven: boolean): string =>
    `${moves(taken)}, and no shorter way ${proven ? "exists" : "was found"}.`,
  underWay: (made: number, atFirst: number, left: number): string =>
    `After ${moves(made)}, the goal is ${left} away. It began ${atFirst} away.`,
  uncertain: "This compares with the best ways found. Nothing in it is certain.",
  lookLonger: "Look longer",
  chart: (atFirst: number, most: number, atLast: number): string =>
    `Moves left over the game: ${atFirst} at first, ${most} at most, and ${atLast} at last.`,
  chartCaption: "Moves left",
  slips: (slips: number, certain: boolean): string => {
    if (slips === 0) return certain ? "Every move led nearer." : "No move was seen to lead away.";
    return `${moves(slips)} ${certain ? "led" : "may have led"} away from the goal.`;
  },
  slipList: "Moves that led away",
  slip: (place: number, certain: boolean): string => `Move ${place}${certain ? "" : "?"}`,
  moreSlips: "More",
  failed: "This game could not be reviewed.",
  tryAgain: "Try again",
  perfect: "A perfect game!",
  home: "Every tile is home.",
  homeWithSlips: (slips: number): string => `Home, with ${count(slips, "slip")} on the way.`,
  seeReview: "See the review",

  exercise: "Shuffle by difficulty: a board that is exactly so many moves from the goal.",
  distance: "Distance from the goal",
  deal: "Deal",
  levels: { easy: "Easy", medium: "Medium", hard: "Hard" },
};
