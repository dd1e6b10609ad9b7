/**
 * Solves one sliding-tile board, and gives the object that `slidepath solve --json` prints.
 * Bad text gives the status `invalid`, and not a rejection.
 *
 * @param board Such as `"8 6 7/2 5 4/3 0 1"`, with 0 for the blank. Most other ways of writing a
 * board are read too, and so are a Slidepath link and boards with walls or identical tiles.
 */
export function solve(board: string, options?: Options): Promise<Answer>;

export interface Options {
  /** Width and height, such as `"4x3"`. Without it, the board's rows give its shape. */
  size?: string | undefined;
  /** A name or a board. The default is the text's own goal, or else `"blank-last"`. */
  goal?: "blank-last" | "blank-first" | "spiral" | (string & {}) | undefined;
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

export interface Progress {
  /** The number of moves in the best solution found, as the metric counts them. */
  length: number;
  /** No solution has fewer moves than this. */
  lower_bound: number;
}

export type Answer = Solved | Unsolvable | Invalid;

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
