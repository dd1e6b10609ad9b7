// Moves in the forms that the texts describe.

import type { Direction } from ".";

/** A move, with the label of the tile that it slides. */
export interface TileMove {
  label: string;
  direction: Direction;
}

/** Tiles that slide the same way in one push, the one beside the blank first. */
export interface Run {
  tiles: number[];
  /** What is written on each of the tiles. */
  labels: string[];
  /** Whether the last tile's label is on another tile too, and so does not say which to tap. */
  isAmbiguous: boolean;
  direction: Direction;
}

/** A push in a picture puzzle, whose pieces have no numbers. The place, from 1, is that of the piece to push. */
export interface PieceMove {
  pieces: number;
  row: number;
  column: number;
  direction: Direction;
}
