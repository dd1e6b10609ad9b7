// The texts of the timer, the read-out, the review, Practice and Your results.

import type { Direction, Metric, Size } from "../../core";
import { CAPITAL_UNIT, count, moves, UNIT, WAYS } from "./grammar";

/** A single move that leads no nearer leads away. A tap may also leave the distance as it was. */
const ASTRAY: Record<Metric, string> = { single: "away from", multi: "no nearer to" };

export default {
  waiting: "Waiting for the search to end…",

  left: (left: number, proven: boolean, metric: Metric): string =>
    `${proven ? "" : "At most "}${moves(left, metric)} to go`,
  option: (
    { label, direction }: { label?: string; direction: Direction },
    left: number,
    proven: boolean,
    metric: Metric,
  ): string =>
    `${label ?? "A piece"} ${WAYS[direction]} leaves ${proven ? "" : "at most "}${moves(left, metric)}`,
  time: "Time",
  counts: (made: number, runs: number, pace: string): string =>
    `${moves(made)} · ${moves(runs, "multi")} · ${pace} tiles/s`,

  nothingToReview: "Make some moves first. The review compares each one with the best move.",
  unreachable: "This board cannot be solved, so there is no best move to compare with.",
  reviewing: "Reviewing…",
  reviewed: (done: number, total: number, metric: Metric): string =>
    `Reviewing… ${done} of ${moves(total, metric)}`,
  took: (taken: number, enough: number, metric: Metric): string =>
    `You took ${moves(taken, metric)}; ${enough} would do.`,
  takes: (taken: number, enough: number, metric: Metric): string =>
    `This game takes ${moves(taken, metric)}; ${enough} would do.`,
  unbeaten: (taken: number, proven: boolean, metric: Metric): string =>
    `${moves(taken, metric)}, and no shorter way ${proven ? "exists" : "was found"}.`,
  underWay: (made: number, atFirst: number, left: number, metric: Metric): string =>
    `After ${moves(made, metric)}, you have ${left} to go. At the start you had ${atFirst}.`,
  uncertain: "This review compares with the best ways found so far. Shorter ones may exist.",
  lookLonger: "Look longer",
  chart: (atFirst: number, most: number, atLast: number): string =>
    `Distance from the goal during the game: ${atFirst} at the start, ${most} at most, and ${atLast} at the end.`,
  chartCaption: { single: "Moves from the goal", multi: "Taps from the goal" },
  slips: (slips: number, certain: boolean, metric: Metric): string => {
    const unit = UNIT[metric];
    if (slips === 0)
      return certain ? `Every ${unit} led nearer to the goal.` : `No wasted ${unit} was found.`;
    return `${moves(slips, metric)} ${certain ? "led" : "may have led"} ${ASTRAY[metric]} the goal.`;
  },
  pickSlip: "Pick one to see what was better.",
  slipList: { single: "Moves that led away", multi: "Taps that led no nearer" },
  slip: (place: number, certain: boolean, metric: Metric): string =>
    `${CAPITAL_UNIT[metric]} ${place}${certain ? "" : "?"}`,
  moreSlips: "Show more",
  better: (place: number, certain: boolean, metric: Metric): string =>
    `${certain ? "Better" : "Probably better"} than ${UNIT[metric]} ${place}`,
  leftTheGoal: (place: number, metric: Metric): string =>
    `The puzzle was already solved before ${UNIT[metric]} ${place}.`,
  backToEnd: "Back to the end",
  failed: "This game could not be reviewed.",
  tryAgain: "Try again",
  perfect: "A perfect game!",
  enough: (enough: number, metric: Metric): string => `It can be done in ${moves(enough, metric)}.`,
  seeReview: "See the review",

  byStage: "Row by row",
  stage: "Stage",
  moveHead: { single: "Moves", multi: "Taps" },
  fewest: "Fewest",
  split: (row: number | undefined): string =>
    row === undefined ? "Last two rows" : `Row ${row + 1}`,
  rest: "The rest",
  extraTapsHead: "Extra taps",
  extraTaps: (taps: number): string =>
    `Tap the far tile of a line to slide it all at once: that saves ${moves(taps, "multi")}.`,
  wholeGame: "Whole game",
  mostToGain: (row: number | undefined, gain: number, metric: Metric): string =>
    `Most to gain: up to ${moves(gain, metric)} in ${row === undefined ? "the last two rows" : `row ${row + 1}`}.`,
  fewestAlone: "“Fewest” is for each stage alone. Finishing a row sooner can make the rest longer.",

  size: ({ width, height }: Size): string => `${width}×${height}`,
  noResults: "No results yet. Shuffle, and solve the puzzle without help.",
  paceHead: "Tiles a second",
  fastest: "Best time",
  shortest: "Fewest moves",
  gamesAgo: (age: number): string => (age === 0 ? "Latest" : `${count(age, "game")} earlier`),
  deleteHead: "Delete",
  deleteResult: (made: number, time: string): string => `Delete ${moves(made)} in ${time}`,
  deleted: "The result was deleted.",
  undo: "Undo",
  keeping: {
    why: "A browser may delete your results: Safari does after seven days without a visit. Export them to keep a copy, or to take them to another device.",
    export: "Export results",
    import: "Import results",
    imported: {
      merged: "Results imported. Each size keeps its bests and up to 12 recent games.",
      "nothing-new":
        "Nothing changed: that file has no better result, and no new game that fits in the lists.",
    },
    tooLarge: (megabytes: number): string =>
      `That file is too large: the limit is ${megabytes} MB. Your results have not changed.`,
    failed: {
      unreadable: "That file could not be opened. Your results have not changed.",
      "not-results":
        "That is not a complete file from “Export results”. Your results have not changed.",
      "newer-version":
        "That file is from a newer Slidepath. Update this page, then try again. Your results have not changed.",
      damaged: "That results file is damaged. Your results have not changed.",
      unsaved: "The results were imported, but this browser could not save them. Keep the file.",
    },
    persist: "Ask the browser to keep them",
    persistent: "This browser has agreed to keep your results until you delete them.",
  },
  whatCounts:
    "A game counts if you solve it at the first try, without help or undo. Only shuffled boards set your bests. Results stay on this device.",

  ordinaryOnly: "Practice uses ordinary boards. Your puzzle is kept under “Earlier puzzles”.",
  exerciseTitle: "Choose the difficulty",
  exercise: (metric: Metric): string =>
    `Get a board that is exactly this many ${UNIT[metric]}s from the goal.`,
  distance: "Distance from the goal",
  deal: "Get a board",
  worksheet: {
    title: "Worksheet",
    about: (boards: number): string =>
      `Print ${boards} different boards, from easier to harder, with the answers on a page of their own.`,
    easiest: "Easiest board",
    to: "to",
    hardest: "Hardest board",
    print: "Print a worksheet",
    printAgain: "Print the same one again",
    cancel: (ready: number, boards: number): string => `Cancel (${ready} of ${boards} ready)`,
    tooFew: (boards: number): string =>
      `There are fewer than ${boards} different boards in that range. Choose a wider range or a larger size.`,
    heading: "Sliding puzzles",
    name: "Name:",
    task: (metric: Metric): string =>
      `Make each board look like the goal, in the number of ${UNIT[metric]}s shown. Write down the tiles that you ${metric === "multi" ? "tap" : "slide"}, in order.`,
    key: "Answer key",
    aboutKey: (metric: Metric): string =>
      `The tiles to ${metric === "multi" ? "tap" : "slide"}, in order. A board may have other answers that are as short.`,
  },
  levels: { easy: "Easy", medium: "Medium", hard: "Hard" },
};
