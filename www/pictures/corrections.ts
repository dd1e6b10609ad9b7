// Keeps the user's corrections of pieces, so that they outlast a new reading.

import type { Placement } from "../core/pictures";
import { sameSize, swapped } from "../game/boards";
import type { Arrangement, Corrections, ReadPieces } from "./draft";

/** Whether each cell still lies on the same piece: no corner has moved by half a piece. */
export function coversSamePieces(one: Placement, other: Placement): boolean {
  const [left = 0, top = 0, right = 0, bottom = 0] = one.corners;
  const reach = Math.hypot(right - left, bottom - top) / one.width / 2;
  return (
    sameSize(one, other) &&
    one.corners.every((value, index) => Math.abs(value - (other.corners[index] ?? 0)) < reach)
  );
}

/** The corrections so far that are about the pieces under the grid. */
export function correctionsOn(
  { grid: { placement }, corrections }: ReadPieces["source"],
  { homes }: Arrangement,
): Corrections {
  return corrections && coversSamePieces(corrections.placement, placement)
    ? { ...corrections, placement }
    : { placement, homes: homes.map(() => null) };
}

/** The corrections with one more change by the user, or undefined if that changed no piece. */
export function correctionsAfter(
  source: ReadPieces["source"],
  before: Arrangement,
  { homes, blank }: Arrangement,
): Corrections | undefined {
  const moved = homes.map((home, cell) => home !== before.homes[cell]);
  if (blank === before.blank && !moved.includes(true)) return undefined;
  const earlier = correctionsOn(source, before);
  return {
    placement: earlier.placement,
    homes: homes.map((home, cell) => (moved[cell] ? home : (earlier.homes[cell] ?? null))),
    blank: blank === before.blank ? earlier.blank : blank,
  };
}

/** Puts each given value on its cell, by an exchange with the cell that holds it. */
export function overruled(read: number[], given: (number | null)[]): number[] {
  let values = read;
  for (const [cell, value] of given.entries())
    if (value !== null) values = swapped(values, cell, values.indexOf(value));
  return values;
}

/** A new reading, with the user's corrections made again if they are about the same pieces. */
export function corrected(
  read: Arrangement,
  corrections: Corrections | undefined,
  placement: Placement,
): Arrangement {
  if (!corrections || !coversSamePieces(corrections.placement, placement)) return read;
  return {
    homes: overruled(read.homes, corrections.homes),
    blank: corrections.blank ?? read.blank,
    doubtful: read.doubtful.filter((cell) => corrections.homes[cell] === null),
    identical: read.identical,
  };
}
