import type { Direction, Metric, Size } from "../../core";
import { CAPITAL_UNIT, count, moves, UNIT, WAYS } from "./grammar";

export default {
  waiting: "Waiting for the search to end…",

  left: (left: number, proven: boolean): string => `${proven ? "" : "at most "}${left} left`,
  option: (
    { tile, direction }: { tile?: number; direction: Direction },
    left: number,
    proven: boolean,
    metric: Metric,
  ): string =>
    `${tile ?? "A piece"} ${WAYS[direction]} leaves ${proven ? "" : "at most "}${moves(left, metric)}`,
  time: "Time",
  counts: (made: number, runs: number, pace: string): string =>
    `${moves(made)} · ${moves(runs, "multi")} · ${pace} tiles/s`,

  nothingToReview: "Make some moves, and each will be compared with the best.",
  unreachable: "No way leads to the goal, so there is nothing to compare with.",
  reviewing: "Reviewing…",
  reviewed: (done: number, total: number, metric: Metric): string =>
    `Reviewing… ${done} of ${moves(total, metric)}`,
  took: (taken: number, enough: number, metric: Metric): string =>
    `You took ${moves(taken, metric)}; ${enough} ${enough === 1 ? "was" : "were"} enough.`,
  takes: (taken: number, enough: number, metric: Metric): string =>
    `From start to goal this game takes ${moves(taken, metric)}; ${enough} would do.`,
  unbeaten: (taken: number, proven: boolean, metric: Metric): string =>
    `${moves(taken, metric)}, and no shorter way ${proven ? "exists" : "was found"}.`,
  underWay: (made: number, atFirst: number, left: number, metric: Metric): string =>
    `After ${moves(made, metric)}, the goal is ${left} away. It began ${atFirst} away.`,
  uncertain: "This compares with the best ways found. Nothing in it is certain.",
  lookLonger: "Look longer",
  chart: (atFirst: number, most: number, atLast: number): string =>
    `Moves left over the game: ${atFirst} at first, ${most} at most, and ${atLast} at last.`,
  chartCaption: { single: "Moves left", multi: "Taps left" },
  slips: (slips: number, certain: boolean, metric: Metric): string => {
    const [unit, astray] = [UNIT[metric], metric === "single" ? "away from" : "no nearer to"];
    if (slips === 0)
      return certain ? `Every ${unit} led nearer.` : `No ${unit} was seen to lead away.`;
    return `${moves(slips, metric)} ${certain ? "led" : "may have led"} ${astray} the goal.`;
  },
  slipList: { single: "Moves that led away", multi: "Taps that led no nearer" },
  slip: (place: number, certain: boolean, metric: Metric): string =>
    `${CAPITAL_UNIT[metric]} ${place}${certain ? "" : "?"}`,
  moreSlips: "More",
  failed: "This game could not be reviewed.",
  tryAgain: "Try again",
  perfect: "A perfect game!",
  home: "Every tile is home.",
  homeWithSlips: (slips: number): string => `Home, with ${count(slips, "slip")} on the way.`,
  seeReview: "See the review",

  stage: "Stage",
  moveHead: { single: "Moves", multi: "Taps" },
  fewest: "Fewest",
  split: (row: number | undefined): string =>
    row === undefined ? "Last two rows" : `Row ${row + 1}`,
  mostToGain: (row: number | undefined, excess: number, metric: Metric): string =>
    `Most to gain: ${moves(excess, metric)} in ${row === undefined ? "the last two rows" : `row ${row + 1}`}.`,

  results: ({ width, height }: Size): string => `Your ${width}×${height}`,
  paceHead: "Tiles/s",
  fastest: "Fastest",
  shortest: "Shortest",
  gamesAgo: (age: number): string => (age === 0 ? "Latest" : `${age} before`),
  whatCounts: "Games without help or undo, on this device. Only a shuffle can be your best.",

  exercise: (metric: Metric): string =>
    `Shuffle by difficulty: a board that is exactly so many ${UNIT[metric]}s from the goal.`,
  distance: "Distance from the goal",
  deal: "Deal",
  levels: { easy: "Easy", medium: "Medium", hard: "Hard" },
};
