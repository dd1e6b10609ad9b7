// The texts of "Check an answer" and "How it works".

import type { Metric, Size } from "../../core";
import type { Cause } from "../../core/cause";
import type { Check } from "../../core/parser";
import { CAPITAL_UNIT, moves, UNIT } from "./grammar";

const figure = (number: number): string => number.toLocaleString("en");
const boards = (number: number): string => `${figure(number)} board${number === 1 ? "" : "s"}`;

/** What the page has to ask before it can judge an answer, by the kind of doubt. */
const QUESTIONS: Record<string, string> = {
  TwoAnswers: "Which moves are the answer?",
  UnclearCount: "Is that number a move or a count?",
  UnclearUnsolvable: "Is the answer “unsolvable”?",
  MixedMoves: "Are the moves tiles or directions?",
  MissingStep: "Is a move missing?",
};

export default {
  answer: "Paste an answer",
  answerHelp:
    "Paste the moves that solve this puzzle from its start, as letters, words, arrows or tile numbers. You can also answer “unsolvable”.",
  answerExample: "ullddr, R2 D L, 7 8 5 …",
  checkingIsHelp: "If you check moves here, this game will not count in your results.",
  question: ({ fault }: Cause): string => QUESTIONS[fault?.kind ?? ""] ?? "That could not be read.",
  advice: ({ message }: Cause): string => `${message.charAt(0).toUpperCase()}${message.slice(1)}.`,
  meaning: "Directions mean",
  meanings: { either: "Whichever fits", blank: "Where the gap goes", tile: "Where the tile goes" },
  readAs: {
    blank: "Directions were read as where the gap goes.",
    tile: "Directions were read as where the tile goes.",
    numbers: "Numbers were read as the tiles to slide.",
  } satisfies Record<Check["readAs"], string>,
  legal: (length: number, metric: Metric): string =>
    `It has ${moves(length, metric)}, and each can be made.`,
  illegal: (place: number, metric: Metric): string =>
    `${CAPITAL_UNIT[metric]} ${place} cannot be made.`,
  solves: "It solves the board.",
  unfinished: "It does not reach the goal.",
  neither: "It does not solve the board, whichever way its directions are read.",
  rightlyUnsolvable: "Right: this board cannot be solved.",
  wronglyUnsolvable: "Wrong: this board can be solved.",
  noSolution: "No moves solve this board. The right answer is “unsolvable”.",
  comparing: "Comparing with the shortest…",
  shortest: "It is a shortest solution.",
  longer: (enough: number, metric: Metric): string =>
    `It is not the shortest: ${moves(enough, metric)} would do.`,
  unproven: "No shorter way was found, but there may be one.",
  slip: (place: number, certain: boolean, metric: Metric): string =>
    `It ${certain ? "first goes" : "may first go"} wrong at ${UNIT[metric]} ${place}.`,
  showAnswer: "Show it on the board",

  example: "This size has too many boards for one table, so the example here is 3×3.",
  depths: (size: Size, total: number): string =>
    `All ${figure(total)} solvable ${size.width}×${size.height} boards, by their distance from the goal`,
  bar: (distance: number, number: number): string => `${moves(distance)}: ${boards(number)}`,
  tapBar: "Tap a bar to play a board at that distance.",
  showDistance: "Look it up",
  distanceIsHelp: "If you look up this board’s distance, this game will not count in your results.",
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
    "Each board has its own number, called its rank, which is its place in a table. Some places are unused, so a rank can exceed the number of boards. The table only has to tell which moves lead nearer to the goal, so it is tiny.",
    "Solving then takes no search: make a move that leads nearer, and repeat. The same look-up gives hints and reviews. Half of all arrangements never turn up, and those cannot be solved.",
    "Larger boards outgrow any table. Up to 25 cells, tables for a few tiles at a time guide a search that can still prove its answer. Beyond that, Slidepath keeps shortening the best way that it has found.",
  ],
};
