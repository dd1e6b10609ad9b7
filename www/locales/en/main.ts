// The English texts of the game and the page around it. Those of a lazy view come with that view.

import type { Direction, GoalName, Metric, Size } from "../../core";
import type { Cause } from "../../core/cause";
import type { PieceMove, Run, TileMove } from "../../core/moves";
import { notice } from "./faults";
import { CAPITAL_UNIT, cellName, moves, piecesOf, tilesOf, UNIT, WAYS } from "./grammar";

const HELPS = {
  hint: ": you had a hint",
  solution: ": you saw a solution",
  lesson: ": you had a lesson",
  undo: ": you took a move back",
  review: ": you saw its review",
  "moves-left": ": the moves left were shown",
  distance: ": you saw how many moves it needs",
  "given-moves": ": it came with moves",
  watching: ": its moves were watched",
  over: ": it has reached the goal once already",
  unknown: "",
};

/** In taps, a move names only the tile to tap, unless other tiles have the same label. */
function moveOf(run: Run, metric: Metric): string {
  if (metric === "multi" && !run.isAmbiguous) return `tap ${run.labels.at(-1)}`;
  return `slide ${tilesOf(run)} ${WAYS[run.direction]}`;
}

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export default {
  name: "Slidepath",
  title: "Slidepath: sliding puzzle solver",
  language: "Language",
  loading: "Loading Slidepath…",
  notice,
  unreadable: (cause: Cause): string => `That could not be read (${cause.message}).`,
  dismiss: "Dismiss",
  back: "Back",
  updateReady: "A new version is ready. Your game will be kept.",
  offlineReady: "Ready for offline use.",
  update: "Update",
  reload: "Reload",
  browsersThatWork: (browsers: string[]): string =>
    `Open this same address in ${browsers.join(", ")} or anything newer. If it holds a puzzle, the puzzle will be there.`,

  moves,
  status: {
    ready: "Put the tiles in order",
    playing: (made: number, metric: Metric): string => `${CAPITAL_UNIT[metric]}s made: ${made}`,
    unsolvable: "This board cannot be solved",
    searching: "Searching…",
    solved: (made: number, metric: Metric): string =>
      made === 0 ? "Solved" : `Solved in ${moves(made, metric)}`,
    shortest: { single: "shortest possible", multi: "fewest possible" },
    bestSoFar: "best found so far",
    bestFound: "best found",
    recorded: "from the link",
  },

  board: "Board. Arrow keys slide the tiles.",
  /** What is written on a tile. Other languages translate the names of colours. */
  tileName: (label: string): string => label,
  tile: (label: string, row: number, column: number): string =>
    `Tile ${label}, row ${row}, column ${column}`,

  instruction: (run: Run, metric: Metric): string => capitalised(moveOf(run, metric)),
  nextUp: (run: Run, metric: Metric): string => `Next, ${moveOf(run, metric)}`,
  slid: ({ label, direction }: TileMove): string => `${label} slid ${WAYS[direction]}`,
  /** The words before and after the piece itself. */
  aroundPiece: (direction: Direction, metric: Metric): string[] =>
    metric === "multi" ? ["Tap", ""] : ["Slide", WAYS[direction]],
  pieceInstruction: (move: PieceMove, metric: Metric): string =>
    metric === "multi"
      ? `Tap the piece in row ${move.row}, column ${move.column}`
      : `Slide ${piecesOf(move)} ${WAYS[move.direction]}`,
  pieceSlid: (direction: Direction): string => `A piece slid ${WAYS[direction]}`,
  fromMove: (place: number, metric: Metric): string => ` from ${UNIT[metric]} ${place}`,
  solutionCount: (count: number, metric: Metric): string => {
    const kind = metric === "multi" ? "way with this few taps" : "shortest solution";
    if (count === 1) return `This is the only ${kind}.`;
    const kinds = metric === "multi" ? "ways with this few taps" : "shortest solutions";
    return `This is one of ${count.toLocaleString("en")} ${kinds}.`;
  },
  afterwards: "then",
  aim: "Slide them yourself, or press Solve to be shown how.",
  aimUnderWay: "Keep going until the board looks like the goal.",
  unsolvable: "However you slide, two tiles will end up in each other’s places.",
  allInPlace: "Every tile is in its place.",
  uncounted: (help: keyof typeof HELPS = "unknown"): string =>
    `This game will not count in your results${HELPS[help]}.`,

  solve: "Solve",
  stop: "Stop",
  lowerBound: (lowerBound: number, metric: Metric): string =>
    `Any solution needs at least ${moves(lowerBound, metric)}.`,
  mayBeShorter: "There may be a shorter way than this one.",
  lookForShorter: "Look for shorter",
  offerSaves: (saves: number, metric: Metric): string =>
    `Another way saves ${moves(saves, metric)} from here.`,
  offerBegins: (run: Run, metric: Metric): string => ` First, ${moveOf(run, metric)}.`,
  takeOffer: "Switch to it",
  next: "Next move",
  nextGroup: (count: number, metric: Metric): string => `Next ${moves(count, metric)}`,
  previous: "Previous move",
  play: "Play",
  pause: "Pause",
  shuffle: "Shuffle",
  share: "Share",
  setAside: "Your last puzzle was set aside.",
  draftSetAside: "What you entered was set aside.",
  undo: "Undo",
  sideLine: "Trying other moves",
  onSideLine: "You are trying other moves. The game itself is unchanged.",
  backToGame: "Back to the game",
  keepSideLine: "Keep these moves",

  stuck: "Stuck on a real puzzle?",
  stuckHow: "Slidepath reads a screenshot or a photo of it. Nothing leaves your device.",
  fromPicture: "From a picture",
  teachMe: "Teach me",
  hint: "Hint",
  seekingHint: "Looking for a hint…",
  suggestion: (certain: boolean, insteadOf?: number): string => {
    if (insteadOf)
      return `${certain ? "Better" : "Probably better"} than move ${insteadOf} of this game`;
    return certain ? "Hint: the best move from here" : "Hint: the best move found";
  },
  exerciseLength: (distance: number, metric: Metric): string =>
    `This puzzle can be done in ${moves(distance, metric)}, and no fewer.`,
  more: "More",
  pages: {
    practice: "Practice",
    results: "Your results",
    check: "Check an answer",
    how: "How it works",
    photo: "Play with a photo",
    earlier: "Earlier puzzles",
    shortcuts: "Keyboard shortcuts",
  },
  earlier: {
    about: "Choose one to go on where you left it. The last ten are kept, on this device.",
    none: "None yet. When another puzzle replaces one that you entered or began, you will find it here.",
    origins: {
      shuffle: "shuffled",
      exercise: "practice",
      drill: "technique drill",
      link: "from a link",
      entered: "your own puzzle",
      remedy: "your own puzzle, with another goal",
      watched: "watched live",
    },
    untouched: "No moves made",
    inLesson: (state: string): string => `${state} · in a lesson`,
    withSolution: (state: string): string => `${state} · with a solution`,
    draft: "A puzzle you were entering",
    draftState: "Not finished",
  },
  shortcuts: {
    slide: "Slide a tile that way",
    slideByLetters: "The same, with the left hand",
    space: "Space",
    group: "Make all the moves on show",
    undo: "Take a move back",
    redo: "Make it again",
    paste: "Paste a board or a picture",
    back: "Close a menu or a page",
    list: "Show this list",
  },
  theme: "Theme",
  themes: { system: "System", light: "Light", dark: "Dark" },
  readOutCosts: "Such games do not count in your results",
  readOut: "Show the moves left",
  readAloud: "Read moves aloud",
  afterSlip: (step: string): string => `Not that one. ${step}`,
  float: "Float over the game",
  timer: "Show a timer",
  numbers: "Show numbers on the photo",
  pieceNumbers: "Show numbers on the pieces",
  photoGoal: "Goal: the whole picture",

  position: "Position in the moves",
  counter: (at: number, total: number): string => `${at} / ${total}`,
  positionValue: (at: number, total: number, metric: Metric): string =>
    `${at} of ${moves(total, metric)} made`,
  speed: "Speed",

  moveList: "Moves",
  review: "Review",
  listedMove: (place: number, run: Run, metric: Metric): string =>
    `Move ${place}: ${moveOf(run, metric)}`,
  listedPiece: (place: number, move: PieceMove): string =>
    `Move ${place}: ${piecesOf(move)} ${WAYS[move.direction]}`,
  hideSolution: "Hide the solution",
  howToPlay: "Tap or swipe a tile, or use the arrow keys.",

  size: "Size",
  sizeChoice: ({ width, height }: Size): string => `${width}×${height}`,
  sizeButton: ({ width, height }: Size): string => `Size: ${width}×${height}`,
  columns: "Columns",
  rows: "Rows",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  settings: "Settings",
  goal: "Goal",
  goalPicture: (rows: string[][]): string =>
    `Goal: ${rows.map((row) => row.map(cellName).join(" ")).join(", ")}`,
  goalNames: {
    "blank-last": "Gap last",
    "blank-first": "Gap first",
    spiral: "Spiral",
  } satisfies Record<GoalName, string>,
  goalCaption: (name: GoalName | undefined): string =>
    `Goal: ${name ? { "blank-last": "gap last", "blank-first": "gap first", spiral: "spiral" }[name] : "as shown"}`,
  changeGoal: "Change the goal",
  ownGoal: "This puzzle has a goal of its own.",

  fewestTaps: "Fewest taps",
  fewestTapsMeans: "One tap slides a line",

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
