// The types that describe a move for display, shared by the game and the locales.

import type { Direction } from ".";

/** A move, with the label of the tile that it slides. */
export interface TileMove {
  label: string;
  direction: Direction;
}

/** Tiles that slide together in one push, starting with the tile next to the blank. */
export interface Run {
  tiles: number[];
  /** What is written on each of the tiles. */
  labels: string[];
  /** Whether the last tile's label is on another tile too, and so does not say which to tap. */
  isAmbiguous: boolean;
  direction: Direction;
}

/**
 * A push in a picture puzzle, whose pieces have no numbers. `row` and `column` locate the piece to
 * push, counted from 1, and `pieces` is how many slide.
 */
export interface PieceMove {
  pieces: number;
  row: number;
  column: number;
  direction: Direction;
}
