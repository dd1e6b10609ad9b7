import type { Direction, GoalName, Metric, Size } from "../../core";
import type { Cause } from "../../core/cause";
import type { PieceMove, Run, TileMove } from "../../core/moves";
import { notice } from "./faults";
import { CAPITAL_UNIT, moves, piecesOf, tilesOf, UNIT, WAYS } from "./grammar";

/** The texts of the first screen. Those of a view that is loaded on demand come with it. */
export default {
  name: "Slidepath",
  title: "Slidepath: sliding puzzle solver",
  language: "Language",
  loading: "Loading Slidepath…",
  notice,
  unreadable: (cause: Cause): string => `That could not be read (${cause.message}).`,
  dismiss: "Dismiss",
  close: "Close",
  back: "Back",
  updateReady: "A new version is ready. Your game will be kept.",
  offlineReady: "Ready for offline use.",
  update: "Update",
  reload: "Reload",
  browsersThatWork: (browsers: string[]): string =>
    `Open this same address in ${browsers.join(", ")} or anything newer. If it holds a puzzle, the puzzle will be there.`,

  moves,
  status: {
    ready: "Ready when you are",
    playing: (made: number, metric: Metric): string => `${CAPITAL_UNIT[metric]}s made: ${made}`,
    unsolvable: "This board cannot be solved",
    searching: "Searching…",
    solved: (made: number, metric: Metric): string =>
      made === 0 ? "Solved" : `Solved in ${moves(made, metric)}`,
    shortest: { single: "shortest possible", multi: "fewest possible" },
    bestSoFar: "best found so far",
    bestFound: (lowerBound: number): string => `best found; no fewer than ${lowerBound}`,
    recorded: "as recorded",
  },

  board: "Board. Arrow keys slide the tiles.",
  tile: (tile: number, row: number, column: number): string =>
    `Tile ${tile}, row ${row}, column ${column}`,

  slide: (run: Run): string => `Slide ${tilesOf(run)} ${WAYS[run.direction]}`,
  toSlide: (run: Run): string => `Next, ${tilesOf(run)} ${WAYS[run.direction]}`,
  slid: ({ tile, direction }: TileMove): string => `${tile} slid ${WAYS[direction]}`,
  /** The words before and after the pieces themselves. */
  aroundPieces: (direction: Direction): string[] => ["Slide", WAYS[direction]],
  pieceMove: (move: PieceMove): string => `Slide ${piecesOf(move)} ${WAYS[move.direction]}`,
  pieceSlid: (direction: Direction): string => `A piece slid ${WAYS[direction]}`,
  fromMove: (place: number, metric: Metric): string => `from ${UNIT[metric]} ${place}`,
  afterwards: "then",
  aim: "Slide the tiles into order, or press Solve to be shown the way.",
  aimUnaided: "Slide the tiles into order.",
  unsolvable: "Sliding can never swap just two tiles, and this board needs such a swap.",
  allHome: "Every tile is home. Shuffle for more.",

  solve: "Solve",
  stop: "Stop",
  progress: (lowerBound: number, metric: Metric): string =>
    `at least ${moves(lowerBound, metric)}; trying ${lowerBound}`,
  progressBeyondProof: (lowerBound: number): string => `no fewer than ${lowerBound}`,
  lookForShorter: "Look for shorter",
  offer: (length: number, back: number, metric: Metric): string =>
    `Switch to ${moves(length, metric)}${back > 0 ? ` (${back} back)` : ""}`,
  next: "Next move",
  previous: "Previous move",
  play: "Play",
  pause: "Pause",
  shuffle: "Shuffle",
  share: "Share",
  shuffled: "This is a new puzzle.",
  undoShuffle: "Undo",
  sideLine: "Side line",
  backToGame: "Back to the game",
  keepSideLine: "Keep this one",

  teachMe: "Teach me",
  invitation: "Want to do it yourself next time?",
  hint: "Hint",
  seekingHint: "Looking for a hint…",
  suggestion: (certain: boolean, insteadOf?: number): string => {
    if (insteadOf)
      return `${certain ? "Better" : "Probably better"} than move ${insteadOf} of this game`;
    return certain ? "Hint: this leads nearer" : "Hint: the best found, but not certain";
  },
  findingExercise: "Finding a board at that distance…",
  exerciseLength: (distance: number, metric: Metric): string =>
    `This puzzle can be done in ${moves(distance, metric)}, and no fewer.`,
  tabs: { moves: "Moves", review: "Review", practice: "Practice" },
  readOut: "Show the moves left",
  readAloud: "Read moves aloud",
  afterSlip: (step: string): string => `Not that one. ${step}`,
  float: "Float over the game",
  timer: "Show a timer and counts",
  numbers: "Show numbers on the photo",
  pieceNumbers: "Show numbers on the pieces",
  forgetPictures: (count: number): string =>
    count === 1 ? "Forget the finished picture" : `Forget ${count} finished pictures`,
  choosePhoto: "Play with a photo",
  removePhoto: "Remove the photo",
  photoGoal: "Goal: the whole picture",
  check: "Check an answer",
  howItWorks: "How it works",

  position: "Position in the moves",
  counter: (at: number, total: number): string => `${at} / ${total}`,
  positionValue: (at: number, total: number, metric: Metric): string =>
    `${at} of ${moves(total, metric)} made`,
  speed: "Speed",

  listedMove: (place: number, run: Run): string =>
    `Move ${place}: ${tilesOf(run)} ${WAYS[run.direction]}`,
  listedPiece: (place: number, move: PieceMove): string =>
    `Move ${place}: ${piecesOf(move)} ${WAYS[move.direction]}`,
  hideSolution: "Hide the solution",
  howToPlay:
    "Tap or swipe a tile in line with the gap, or use the arrow keys. Your moves will be listed here.",

  size: "Size",
  sizeChoice: ({ width, height }: Size): string => `${width}×${height}`,
  sizeButton: ({ width, height }: Size): string => `Size: ${width}×${height}`,
  columns: "Columns",
  rows: "Rows",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  settings: "Settings",
  goal: "Goal",
  goalPicture: (rows: number[][]): string =>
    `Goal: ${rows.map((row) => row.map((tile) => tile || "blank").join(" ")).join(", ")}`,
  goalNames: {
    "blank-last": "Blank last",
    "blank-first": "Blank first",
    spiral: "Spiral",
  } satisfies Record<GoalName, string>,
  ownGoal: "This puzzle has a goal of its own.",

  fewestTaps: "Fewest taps",

  enter: "Enter my puzzle",
  correct: "Correct the board",
  checkPicture: "Check against the picture",
  cancel: "Cancel",

  copyMoves: "Copy as text",
  delivery: {
    copied: "Link copied",
    "handed-over": "Link sent",
    manual: "Copy this link",
  },
};
