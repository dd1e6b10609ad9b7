// Keeps the numbers that the user types beside a picture, so that they outlast a new reading.

import type { Size } from "../core";
import type { PictureReading, Placement } from "../core/pictures";
import { sameSize } from "../game/boards";
import { coversSamePieces, overruled } from "./corrections";
import type { PictureDraft, PictureSource, ReadNumbers, Typed } from "./draft";

type Cells = Size & Pick<Typed, "cells"> & { cursor?: number };

/**
 * Returns the numbers that the user typed, or none if the grid has since moved to another board.
 */
function typedOn({ typed }: PictureSource, size: Size, placement?: Placement): Typed["cells"] {
  if (!typed || !sameSize(typed, size)) return [];
  const { corners } = typed;
  const isElsewhere = corners && placement && !coversSamePieces({ ...typed, corners }, placement);
  return isElsewhere ? [] : typed.cells;
}

/** Builds the state for a new reading of numbers, with the user's typed numbers reapplied. */
export function numbersRead(
  source: ReadNumbers["source"],
  { placement, board, doubts, doubtful }: PictureReading,
): ReadNumbers {
  const typed = typedOn(source, placement, placement);
  const tiles = overruled(board.tiles, typed);
  // A tile that was displaced by a typed number is doubtful too.
  const isInDoubt = (cell: number): boolean =>
    (typed[cell] ?? null) === null &&
    (doubtful.includes(cell) || tiles[cell] !== board.tiles[cell]);
  const cells = [...tiles.keys()].filter(isInDoubt);
  return { kind: "numbers", source, placement, tiles, doubts, doubtful: cells };
}

/**
 * Returns the typed cells after an edit. The cell at the cursor counts even if its number is
 * unchanged, which lets the user confirm a doubtful number.
 */
function typedAfter(
  source: PictureSource,
  before: Cells,
  after: Cells,
  placement?: Placement,
): Typed {
  const { width, height, cells } = after;
  const earlier = typedOn(source, before, placement);
  const isGiven = (cell: number): boolean =>
    cell === before.cursor ||
    cells[cell] !== before.cells[cell] ||
    (earlier[cell] ?? null) !== null;
  const given = cells.map((tile, cell) => (isGiven(cell) ? tile : null));
  return { width, height, cells: given, corners: placement?.corners };
}

/** Applies an edit to a reading of numbers, and clears the doubt about each typed cell. */
export function mended(picture: ReadNumbers, before: Cells, after: Cells): ReadNumbers {
  const typed = typedAfter(picture.source, before, after, picture.placement);
  return {
    ...picture,
    source: { ...picture.source, typed },
    tiles: overruled(picture.tiles, after.cells),
    doubtful: picture.doubtful.filter((cell) => typed.cells[cell] === null),
  };
}

/** Notes an edit by taps for later readings. */
export function withTyped(picture: PictureDraft, before: Cells, after: Cells): PictureDraft {
  if (picture.kind === "awaited") return picture;
  const typed = typedAfter(picture.source, before, after);
  return { ...picture, source: { ...picture.source, typed } } as PictureDraft;
}
