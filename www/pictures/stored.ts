import type { Size } from "../core";
import type { Placement } from "../core/pictures";
import { sameSize } from "../game/boards";
import { isSize } from "../platform/settings";
import type { Arrangement, Corrections, Grid, PictureDraft, Source } from "./draft";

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

function isArrangement(value: unknown, size: Size): value is Arrangement {
  const { homes, blank, doubtful, exchanged = [], chosen = 0 } = Object(value);
  return (
    areCells(homes, size) &&
    !homes.includes(null) &&
    [[blank, chosen], doubtful, exchanged].every(
      (cells) => Array.isArray(cells) && cells.every((cell) => isBelow(cell, homes.length)),
    )
  );
}

/** Version 1 kept a picture's state as flags. */
export function pictureFromVersion1(value: unknown): object {
  const { placement, dragged, guessed, arrangement, finished } = Object(value);
  const origin = dragged ? "dragged" : guessed ? "guessed" : "found";
  return { finished, arrangement, source: { ...Object(value), grid: { origin, placement } } };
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
  };
  const { arrangement, copied } = stored;
  return grid && isArrangement(arrangement, size)
    ? { kind: "pieces", source: { ...source, grid }, arrangement, copied: copied === true }
    : { kind: "reading", source };
}
