// The changes of a picture's state: new images, corners and sizes, and the outcome of a reading.

import type { Size } from "../core";
import type { Cause } from "../core/cause";
import type { PictureReading, Placement } from "../core/pictures";
import { arrangementOf, withChosenAsBlank } from "./arrangement";
import { corrected, correctionsAfter, correctionsOn } from "./corrections";
import type { Arrangement, Grid, PictureDraft, PictureSource, ReadPicture, Role } from "./draft";
import { numbersRead } from "./numbers";

/**
 * The fraction of the picture that a guessed grid spans. The margin makes its corners easy to grab.
 */
const SHARE_GUESSED = 0.7;

export function sourceOf(picture: PictureDraft | undefined): PictureSource | undefined {
  return picture?.kind === "awaited" ? undefined : picture?.source;
}

/** Whether the user has given the picture's size or corners. */
export function isAdjusted({ size, grid }: PictureSource): boolean {
  return size !== undefined || grid?.origin === "dragged";
}

export function imageOf(picture: PictureDraft | undefined, role: Role): string | undefined {
  if (picture?.kind !== "awaited") return picture?.source[role];
  return role === "finished" ? picture.finished : undefined;
}

/** Where the cells of a picture that has been read are cut from. */
export function placementOf(picture: PictureDraft | undefined): Placement | undefined {
  if (picture?.kind === "numbers") return picture.placement;
  return picture?.kind === "pieces" ? picture.source.grid.placement : undefined;
}

/**
 * Marks a picture as unread, with `change` applied to its inputs, so that the reader reads it
 * again.
 */
export function readAgain(
  picture: PictureDraft,
  change: Partial<PictureSource> = {},
): PictureDraft {
  const source = sourceOf(picture);
  return source ? { kind: "unread", source: { ...source, ...change } } : picture;
}

export function withScrambled(picture: PictureDraft | undefined, scrambled: string): PictureDraft {
  const finished = imageOf(picture, "finished");
  return { kind: "unread", source: { scrambled, finished } };
}

export function withFinished(picture: PictureDraft | undefined, finished?: string): PictureDraft {
  return picture && picture.kind !== "awaited"
    ? readAgain(picture, { finished })
    : { kind: "awaited", finished };
}

export function withCorners(picture: PictureDraft, placement: Placement): PictureDraft {
  return readAgain(picture, { grid: { origin: "dragged", placement } });
}

/** Reads the picture again, unless the user is still placing the corners. */
export function withCornerMoved(picture: PictureDraft, placement: Placement): PictureDraft {
  if (picture.kind !== "placing") return withCorners(picture, placement);
  return { ...picture, source: { ...picture.source, grid: { origin: "guessed", placement } } };
}

/** Lays a grid on the middle of the image, for the user to drag onto the board. */
export function withGuessedGrid(
  picture: PictureDraft,
  image: Size,
  { width, height }: Size,
): PictureDraft {
  const source = sourceOf(picture);
  if (!source) return picture;
  const reach = (SHARE_GUESSED / 2) * Math.min(image.width / width, image.height / height);
  const [left, right] = [image.width / 2 - reach * width, image.width / 2 + reach * width];
  const [top, bottom] = [image.height / 2 - reach * height, image.height / 2 + reach * height];
  const placement = {
    width,
    height,
    corners: [left, top, right, top, right, bottom, left, bottom],
  };
  return { kind: "placing", source: { ...source, grid: { origin: "guessed", placement } } };
}

/**
 * Changes the board's size. Corners that the user placed are kept, and detected corners are
 * discarded.
 */
export function withSize(picture: PictureDraft, { width, height }: Size): PictureDraft {
  const grid = sourceOf(picture)?.grid;
  return grid && grid.origin !== "found"
    ? withCornerMoved(picture, { ...grid.placement, width, height })
    : readAgain(picture, { grid: undefined, size: { width, height } });
}

/**
 * Applies a reading, with the user's corrections. Dragged corners stay where the user put them:
 * otherwise the grid could not be dragged, one corner at a time, to another board.
 */
export function withReading(
  before: PictureSource,
  reading: PictureReading,
  remembered?: string,
): ReadPicture {
  const { placement, doubts } = reading;
  const grid: Grid =
    before.grid?.origin === "dragged" ? before.grid : { origin: "found", placement };
  const source = { ...before, grid };
  if (reading.faces === "numbers") return numbersRead(source, reading);
  const arrangement = corrected(arrangementOf(reading), source.corrections, grid.placement);
  return { kind: "pieces", source, arrangement, doubts, remembered };
}

export function withFailure(picture: PictureDraft, cause: Cause): PictureDraft {
  const source = sourceOf(picture);
  return source ? { kind: "failed", source, cause } : picture;
}

/** Changes the arrangement as the user says, and notes that for later readings. */
export function rearranged(
  picture: PictureDraft,
  change: (arrangement: Arrangement) => Arrangement,
): PictureDraft {
  if (picture.kind !== "pieces") return picture;
  const { source, arrangement: before } = picture;
  const arrangement = change(before);
  const corrections = correctionsAfter(source, before, arrangement);
  return corrections
    ? { ...picture, source: { ...source, corrections }, arrangement }
    : { ...picture, arrangement };
}

/**
 * Makes the selected piece the blank. This is recorded as a correction even if the reading agrees,
 * so that it overrides later readings.
 */
export function withChosenBlank(picture: PictureDraft): PictureDraft {
  const next = rearranged(picture, withChosenAsBlank);
  if (next.kind !== "pieces") return next;
  const { source, arrangement } = next;
  const corrections = correctionsOn(source, arrangement);
  return {
    ...next,
    source: { ...source, corrections: { ...corrections, blank: arrangement.blank } },
  };
}
