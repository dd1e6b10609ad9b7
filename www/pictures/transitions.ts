import type { Size } from "../core";
import type { Cause } from "../core/cause";
import type { PictureReading, Placement } from "../core/pictures";
import { arrangementOf } from "./arrangement";
import { corrected, correctionsAfter } from "./corrections";
import type { Arrangement, Grid, PictureDraft, Role, Source } from "./draft";

export function sourceOf(picture: PictureDraft | undefined): Source | undefined {
  return picture?.kind === "awaited" ? undefined : picture?.source;
}

export function imageOf(picture: PictureDraft | undefined, role: Role): string | undefined {
  if (picture?.kind !== "awaited") return picture?.source[role];
  return role === "finished" ? picture.finished : undefined;
}

export function readAgain(picture: PictureDraft, change: Partial<Source> = {}): PictureDraft {
  const source = sourceOf(picture);
  return source ? { kind: "reading", source: { ...source, ...change } } : picture;
}

export function withScrambled(picture: PictureDraft | undefined, scrambled: string): PictureDraft {
  const finished = imageOf(picture, "finished");
  return { kind: "reading", source: { scrambled, finished, adjusted: false } };
}

export function withFinished(picture: PictureDraft | undefined, finished?: string): PictureDraft {
  return picture && picture.kind !== "awaited"
    ? readAgain(picture, { finished })
    : { kind: "awaited", finished };
}

export function withCorners(picture: PictureDraft, placement: Placement): PictureDraft {
  return readAgain(picture, { grid: { origin: "dragged", placement }, adjusted: true });
}

/** Corners that the user placed are kept, and others are sought anew. */
export function withSize(picture: PictureDraft, { width, height }: Size): PictureDraft {
  const grid = sourceOf(picture)?.grid;
  return grid?.origin === "dragged"
    ? withCorners(picture, { ...grid.placement, width, height })
    : readAgain(picture, { grid: undefined, adjusted: true });
}

export function withReading(source: Source, grid: Grid, reading: PictureReading): PictureDraft {
  const arrangement = corrected(arrangementOf(reading), source.corrections, grid.placement);
  return { kind: "pieces", source: { ...source, grid }, arrangement, copied: false };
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
    ? { kind: "pieces", source: { ...source, corrections }, arrangement, copied: false }
    : { ...picture, arrangement };
}
