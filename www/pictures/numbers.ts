// Keeps the numbers that the user types beside a picture, so that they outlast a new reading.

import type { Size } from "../core";
import type { PictureReading, Placement } from "../core/pictures";
import { sameSize } from "../game/boards";
import { coversSamePieces, overruled } from "./corrections";
import type { PictureDraft, PictureSource, ReadNumbers, Typed } from "./draft";

type Cells = Size & Pick<Typed, "cells"> & { cursor?: number };

/** What the user has typed on the cells of this board, and not of another in the same picture. */
function typedOn({ typed }: PictureSource, size: Size, placement?: Placement): Typed["cells"] {
  if (!typed || !sameSize(typed, size)) return [];
  const { corners } = typed;
  const isElsewhere = corners && placement && !coversSamePieces({ ...typed, corners }, placement);
  return isElsewhere ? [] : typed.cells;
}

/** A new reading of numbers, with what the user has typed put back. */
export function numbersRead(
  source: ReadNumbers["source"],
  { placement, board, doubts, doubtful }: PictureReading,
): ReadNumbers {
  const typed = typedOn(source, placement, placement);
  const tiles = overruled(board.tiles, typed);
  // A tile that had to make way for a typed one is no longer as it was read.
  const isInDoubt = (cell: number): boolean =>
    (typed[cell] ?? null) === null &&
    (doubtful.includes(cell) || tiles[cell] !== board.tiles[cell]);
  const cells = [...tiles.keys()].filter(isInDoubt);
  return { kind: "numbers", source, placement, tiles, doubts, doubtful: cells };
}

/** The cell at the cursor counts as typed even if it was given the number that it had. */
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

/** A reading after an edit of its numbers, which settles the doubt about each cell that was typed. */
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
