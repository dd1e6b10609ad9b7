import type { Direction } from ".";

/** A move, with the tile that it slides. */
export interface TileMove {
  tile: number;
  direction: Direction;
}

/** Tiles that slide the same way in one push, the one beside the blank first. */
export interface Run {
  tiles: number[];
  direction: Direction;
}
