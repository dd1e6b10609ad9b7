// Records the user's corrections to a picture's pieces, and reapplies them if the picture is read
// again.

import type { Placement } from "../core/pictures";
import { sameSize, swapped } from "../game/boards";
import type { Arrangement, Corrections, ReadPieces } from "./draft";

/**
 * Whether two placements cover the same pieces: their sizes match, and no corner has moved by half
 * a cell.
 */
export function coversSamePieces(one: Placement, other: Placement): boolean {
  const [left = 0, top = 0, right = 0, bottom = 0] = one.corners;
  const reach = Math.hypot(right - left, bottom - top) / one.width / 2;
  return (
    sameSize(one, other) &&
    one.corners.every((value, index) => Math.abs(value - (other.corners[index] ?? 0)) < reach)
  );
}

/** Returns the corrections so far, or an empty set if the grid has since moved to other pieces. */
export function correctionsOn(
  { grid: { placement }, corrections }: ReadPieces["source"],
  { homes }: Arrangement,
): Corrections {
  return corrections && coversSamePieces(corrections.placement, placement)
    ? { ...corrections, placement }
    : { placement, homes: homes.map(() => null) };
}

/** Returns the corrections with the user's latest change added, or undefined if nothing changed. */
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

/** Returns the permutation `read` with each non-null value of `given` swapped into its cell. */
export function overruled(read: number[], given: (number | null)[]): number[] {
  let values = read;
  for (const [cell, value] of given.entries())
    if (value !== null) values = swapped(values, cell, values.indexOf(value));
  return values;
}

/** Reapplies the user's corrections to a new reading, if it covers the same pieces. */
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
