import type { Size } from "../core";
import type { Doubt, Placement } from "../core/pictures";
import { sameSize } from "../game/boards";
import { isSize } from "../platform/settings";
import type { Arrangement, Corrections, Grid, PictureDraft, Source, Typed } from "./draft";

const DOUBTS = Object.keys({
  "cut-off": 0,
  size: 0,
  "second-board": 0,
  "finished-differs": 0,
  "poor-fit": 0,
  blank: 0,
  tiles: 0,
} satisfies Record<Doubt, 0>);

export function isBelow(value: unknown, limit: number): value is number {
  return Number.isInteger(value) && Number(value) >= 0 && Number(value) < limit;
}

/** Whether each cell of this size holds null or a number of its own. */
export function areCells(value: unknown, { width, height }: Size): value is (number | null)[] {
  return (
    Array.isArray(value) &&
    value.length === width * height &&
    Array.from(value).every(
      (held, cell) =>
        held === null || (isBelow(held, value.length) && value.indexOf(held) === cell),
    )
  );
}

function isPlacement(value: unknown): value is Placement {
  const { corners } = Object(value);
  return isSize(value) && Array.isArray(corners) && corners.filter(Number.isFinite).length === 8;
}

function isCorrections(value: unknown): value is Corrections {
  const { placement, homes, blank = 0 } = Object(value);
  return isPlacement(placement) && areCells(homes, placement) && isBelow(blank, homes.length);
}

function isTyped(value: unknown): value is Typed {
  const { cells, corners } = Object(value);
  return isSize(value) && areCells(cells, value) && (!corners || isPlacement(value));
}

function isPermutation(value: unknown, size: Size): value is number[] {
  return areCells(value, size) && !value.includes(null);
}

function areOnBoard(cells: unknown, { width, height }: Size): cells is number[] {
  return Array.isArray(cells) && cells.every((cell) => isBelow(cell, width * height));
}

function isArrangement(value: unknown, size: Size): value is Arrangement {
  const { homes, blank, doubtful, exchanged = [], chosen = 0 } = Object(value);
  return (
    isPermutation(homes, size) &&
    [[blank, chosen], doubtful, exchanged].every((cells) => areOnBoard(cells, size))
  );
}

/** Version 1 kept a picture's state as flags. */
export function pictureFromVersion1(value: unknown): object {
  const { placement, dragged, guessed, arrangement, finished } = Object(value);
  const origin = dragged ? "dragged" : guessed ? "guessed" : "found";
  const { fits, ...others } = Object(arrangement);
  return {
    finished,
    arrangement: others,
    doubts: [guessed && "size", !fits && "poor-fit"],
    source: { ...Object(value), grid: { origin, placement } },
  };
}

/** Keeps what is sound, for a board of this size. A picture with no sound reading is read again. */
export function pictureFromStored(value: unknown, size: Size): PictureDraft {
  const stored = Object(value);
  const { scrambled, finished: id = stored.finished, ...rest } = Object(stored.source);
  const finished = typeof id === "string" ? id : undefined;
  if (typeof scrambled !== "string") return { kind: "awaited", finished };
  const { origin, placement } = Object(rest.grid);
  const grid: Grid | undefined =
    isPlacement(placement) && sameSize(placement, size) ? { origin, placement } : undefined;
  const source: Source = {
    scrambled,
    finished,
    grid,
    adjusted: rest.adjusted === true,
    corrections: isCorrections(rest.corrections) ? rest.corrections : undefined,
    typed: isTyped(rest.typed) ? rest.typed : undefined,
  };
  if (grid && stored.kind === "placing") return { kind: "placing", source };
  return (grid && readingFrom(stored, { ...source, grid })) ?? { kind: "reading", source };
}

function readingFrom(stored: unknown, source: Source & { grid: Grid }): PictureDraft | undefined {
  const { arrangement, copied, remembered, placement, tiles, doubtful, ...rest } = Object(stored);
  const size = source.grid.placement;
  const doubts = [rest.doubts].flat().filter((doubt) => DOUBTS.includes(doubt));
  if (isArrangement(arrangement, size)) {
    const flags = { copied: copied === true, remembered: remembered === true };
    return { kind: "pieces", source, arrangement, doubts, ...flags };
  }
  const isSound = isPlacement(placement) && sameSize(placement, size);
  return isSound && isPermutation(tiles, size) && areOnBoard(doubtful, size)
    ? { kind: "numbers", source, placement, tiles, doubts, doubtful }
    : undefined;
}
