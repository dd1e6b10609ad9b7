// What is still uncertain about a picture that has been read.

import type { Doubt } from "../core/pictures";
import type { PictureDraft, ReadPieces } from "./draft";

/** The cells that are marked for the user to check. */
export function doubtfulCells(picture: PictureDraft | undefined): number[] {
  if (picture?.kind === "numbers") return picture.doubtful;
  if (picture?.kind !== "pieces") return [];
  const { doubtful, blank } = picture.arrangement;
  const inDoubt = picture.doubts.includes("blank") && !isBlankGiven(picture);
  return [...new Set([...doubtful, ...(inDoubt ? [blank] : [])])];
}

function isBlankGiven(picture: PictureDraft): boolean {
  return (
    picture.kind === "pieces" && picture.source.corrections?.blank === picture.arrangement.blank
  );
}

/** Returns the picture reader's doubts that the user has not settled, the most serious first. */
export function openDoubts(picture: PictureDraft | undefined): Doubt[] {
  if (picture?.kind !== "numbers" && picture?.kind !== "pieces") return [];
  const { doubtful } = picture.kind === "numbers" ? picture : picture.arrangement;
  const others = picture.doubts.filter(
    (doubt) => doubt !== "tiles" && !(doubt === "blank" && isBlankGiven(picture)),
  );
  return doubtful.length > 0 ? [...others, "tiles"] : others;
}

/** Whether the tiles seem to fill the grid, as they do on a toy whose gap is in a pocket. */
export function mayHavePocket(picture: PictureDraft | undefined): boolean {
  return openDoubts(picture).some((doubt) => doubt === "no-gap" || doubt === "logo-tile");
}

export function fitsBadly(picture: PictureDraft | undefined): boolean {
  return openDoubts(picture).includes("poor-fit");
}

/** Whether every piece was read as lying at its home already. */
export function isAssembled({ arrangement }: ReadPieces): boolean {
  return arrangement.homes.every((home, cell) => home === cell);
}

export function showsNoBoard(picture: PictureDraft | undefined): boolean {
  return picture?.kind === "failed" && picture.cause.fault?.kind === "NoBoard";
}
