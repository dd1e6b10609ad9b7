// The public types and documentation of the npm package.

/**
 * Solves one sliding-tile board, and gives the object that `slidepath solve --json` prints.
 * Bad text gives the status `invalid`, and not a rejection.
 *
 * @param board Such as `"8 6 7/2 5 4/3 0 1"`, with 0 for the blank. Most other ways of writing a
 * board are read too, and so are arrays, a Slidepath link and boards with walls or identical tiles.
 */
export function solve(board: BoardInput, options?: Options): Promise<Answer>;

/**
 * Returns the best next move. If the board is too large for a proof, this is the first move of the
 * best solution found.
 */
export function hint(board: BoardInput, options?: Options): Promise<HintAnswer>;

/**
 * Replays moves on a board, and gives the object that `slidepath check --json` prints.
 *
 * @param moves Letters, words, arrows or tile numbers, as text or as an array.
 */
export function check(
  board: BoardInput,
  moves: string | readonly (string | number)[],
  options?: CheckOptions,
): Promise<CheckAnswer>;

/** Deals one solvable board: a uniformly random one, or one at a chosen distance from the goal. */
export function scramble(options?: ScrambleOptions): Promise<ScrambleAnswer>;

/** The tiles with 0 for the blank, as one list or as a list of rows. */
export type Tiles = ArrayLike<number> | readonly ArrayLike<number>[];

/** Text, tiles, or a record such as the one that `scramble` gives. */
export type BoardInput =
  string | Tiles | { board: Tiles; goal?: Tiles; width?: number; height?: number };

export interface Options {
  /** Width and height, such as `"4x3"`, or `"4"` for a square. Without it, rows give the shape. */
  size?: string | undefined;
  /** A name or a board. The default is the text's own goal, or else `"blank-last"`. */
  goal?: "blank-last" | "blank-first" | "spiral" | (string & {}) | Tiles | undefined;
  /**
   * With `"multi"` (or `"mtm"`), sliding a whole run of tiles is one move, and the answer has the
   * fewest taps. The default is a link's own metric, or else `"single"` (or `"stm"`).
   */
  metric?: "single" | "multi" | "stm" | "mtm" | undefined;
  /** The token that stands for the blank. With `"24"`, the tiles 0 to 23 are taken as 1 to 24. */
  blank?: string | undefined;
  /** Answers the likeliest reading of a doubtful text, with a `warning`, instead of refusing it. */
  guess?: boolean | undefined;
  /**
   * The seconds after which the best answer so far is given; 0 takes the first.
   * The default is 60 up to 16 cells, and 2 above.
   * For a variant it is 60 up to 17 open cells, and 5 above.
   */
  timeLimit?: number | undefined;
  /** Called once there is a solution, and then whenever either number improves. */
  onProgress?: ((progress: Progress) => void) | undefined;
  /** Aborting it ends the search, and rejects the promise with the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface CheckOptions extends Options {
  /** What the moves name. The default is the reading that solves, or else stays legal longer. */
  readAs?: "blank" | "tile" | "numbers" | undefined;
}

/** The default size is 3x3, and the default time limit 60 seconds. */
export interface ScrambleOptions extends Pick<Options, "goal" | "metric" | "timeLimit" | "signal"> {
  /** Width and height, such as `"4x3"`, or the side of a square. */
  size?: string | number | undefined;
  /** The length of the board's shortest solution, or a range such as `"10-20"` to draw it from. */
  distance?: number | string | undefined;
  /** From 0 to 4294967295. The same seed gives the same board, within one release. */
  seed?: number | undefined;
}

export interface Progress {
  /** The number of moves in the best solution found, as the metric counts them. */
  length: number;
  /** No solution has fewer moves than this. */
  lower_bound: number;
}

export type Answer = Solved | Unsolvable | Invalid;

export type HintAnswer = Hint | Unsolvable | Invalid;
export type CheckAnswer = Verdict | Invalid;
export type ScrambleAnswer = Scrambled | Invalid;

/** `length` is the number of moves to the goal, this one included. */
export interface Hint extends Progress {
  status: "hint";
  /** The tile to slide or tap. It is absent if the board is solved. */
  tile?: number | undefined;
  /** The way that the blank goes, such as `"r"`, or `"rr"` for a tap that slides two tiles. */
  blank_moves: string;
  /** The way that the tiles go, such as `"L"` or `"L2"`. */
  tile_moves: string;
  /** Whether the move is proven to begin a shortest solution. */
  shortest: boolean;
  warning?: string;
}

interface Ending {
  /** `unsolvable` means that the moves were that word, and that it is true. */
  status: "solves" | "unfinished" | "illegal" | "unsolvable";
  read_as: "blank" | "tile" | "numbers";
  /** The first impossible move, counted from 1. */
  illegal_at?: number;
}

export interface Verdict extends Ending {
  /** How many moves were given. */
  length: number;
  /** The length of a shortest solution, or null if that is not proven. */
  optimal: number | null;
  /** The moves that led no nearer to the goal, counted from 1. */
  wasted: number[];
  /** The other reading of directions, if neither solves the board. */
  other?: Ending;
  /** Why the board cannot be solved, if it cannot. */
  reason?: string;
  /** Set if time ran out, so that `wasted` may lack some moves. */
  incomplete?: boolean;
  id?: string | number;
  warning?: string;
}

export interface Scrambled {
  status: "scrambled";
  width: number;
  height: number;
  board: number[];
  goal: number[];
  metric: "single" | "multi";
  /** The length of its shortest solution, if a distance was asked for. */
  distance?: number;
}

interface Board {
  width: number;
  height: number;
  /** The tiles row by row, with 0 for the blank. */
  board: number[];
  /** The tiles as they are to end, in the same form. */
  goal: number[];
  /** For a variant, the label on each cell of `board`: `_` is the blank and `=` a wall. */
  board_labels?: string[];
  /** For a variant, the label on each cell of `goal`, where `?` takes any tile. */
  goal_labels?: string[];
  /** The `id` of a JSON or CSV record. */
  id?: string | number;
  /** What was unclear, if `guess` was needed to read the text. */
  warning?: string;
}

interface Solved extends Board, Progress {
  status: "solved";
  /** Whether it is proven that no solution is shorter. */
  shortest: boolean;
  /** The ways that the blank goes, such as `"rrd"`. */
  blank_moves: string;
  /** The ways that the tiles go, with counts, such as `"L2 U"`. */
  tile_moves: string;
  /** The tiles to slide, in order. */
  tiles: number[];
  /** For a variant, the label of each of `tiles`. */
  tile_labels?: string[];
  /** In the multi-tile metric, the tile to tap for each run. */
  taps?: number[];
}

interface Unsolvable extends Board {
  status: "unsolvable";
  reason: string;
}

interface Invalid {
  status: "invalid";
  id?: string | number;
  /** What is wrong or unclear. */
  error: string;
  /** The boards that were seen in a doubtful text. */
  found: { width: number; height: number; board: number[] }[];
}
