import type { Metric, Size } from "../../core";
import type { Check } from "../../core/reader";
import { moves, UNIT } from "./grammar";

const figure = (number: number): string => number.toLocaleString("en");
const boards = (number: number): string => `${figure(number)} board${number === 1 ? "" : "s"}`;

export default {
  answer: "Paste an answer",
  answerHelp:
    "Moves for this puzzle from its start, as letters, words, arrows or tile numbers. Or “unsolvable”.",
  answerExample: "ullddr, R2 D L, 7 8 5 …",
  meaning: "Letters mean",
  meanings: { either: "Work it out", blank: "The blank’s way", tile: "The tile’s way" },
  readAs: {
    blank: "Read as the way the blank goes.",
    tile: "Read as the way each tile goes.",
    numbers: "Read as the numbers of the tiles.",
  } satisfies Record<Check["readAs"], string>,
  legal: (length: number, metric: Metric): string => `Legal: ${moves(length, metric)}.`,
  illegal: (place: number, metric: Metric): string =>
    `Not legal: ${UNIT[metric]} ${place} is impossible.`,
  solves: "It solves the board.",
  unfinished: "It does not reach the goal.",
  neither: "Neither reading solves the board.",
  rightlyUnsolvable: "Right: this board cannot be solved.",
  wronglyUnsolvable: "Wrong: this board can be solved.",
  noSolution: "No moves solve this board. The right answer is “unsolvable”.",
  comparing: "Comparing with the shortest…",
  shortest: "It is a shortest solution.",
  longer: (enough: number, metric: Metric): string =>
    `It is not shortest: ${moves(enough, metric)} would do.`,
  unproven: "No shorter way was found, but there may be one.",
  slip: (place: number, certain: boolean, metric: Metric): string =>
    `It ${certain ? "first goes" : "may first go"} wrong at ${UNIT[metric]} ${place}.`,
  showAnswer: "Show it on the board",

  example: "This size has too many boards for one table, so 3×3 stands in as the example.",
  depths: (size: Size, total: number): string =>
    `All ${figure(total)} solvable ${size.width}×${size.height} boards, by their distance from the goal`,
  bar: (distance: number, number: number): string => `${moves(distance)}: ${boards(number)}`,
  tapBar: "Tap a bar to get such a board.",
  thisBoard: "this board",
  distance: "This board’s distance",
  solutions: "Its shortest solutions",
  rank: "Its rank in the table",
  figure,
  tableSize: "The table’s size",
  bytes: (bytes: number): string => `${figure(bytes)} bytes`,
  buildTime: "Built on this device in",
  milliseconds: (time: number): string => (time < 0.1 ? "under 0.1 ms" : `${time.toFixed(1)} ms`),
  explanation: [
    "Slidepath searches backwards. It starts at the goal and finds every board one move away, then every new board one move from those, and so on until none is left. The round in which a board first turns up is its exact distance.",
    "Each board has a number of its own, its rank, which is its place in a table. Some places go unused, so a rank can exceed the number of boards. The table need only tell which of a board’s neighbours are nearer the goal, so it is tiny.",
    "Solving then takes no search: step to a nearer neighbour, and repeat. The same look-up gives hints and reviews. Half of all arrangements never turn up, and those cannot be solved.",
    "Larger boards outgrow any table. Up to 25 cells, tables for a few tiles at a time guide a search that can still prove its answer. Beyond that, Slidepath keeps shortening the best way that it has found.",
  ],
};
