import type { Placement } from "../core/pictures";
import { sameSize, swapped } from "../game/boards";
import type { Arrangement, Corrections, ReadPieces } from "./draft";

/** Whether each cell still lies on the same piece: no corner has moved by half a piece. */
function coversSamePieces(one: Placement, other: Placement): boolean {
  const [left = 0, top = 0, right = 0, bottom = 0] = one.corners;
  const reach = Math.hypot(right - left, bottom - top) / one.width / 2;
  return (
    sameSize(one, other) &&
    one.corners.every((value, index) => Math.abs(value - (other.corners[index] ?? 0)) < reach)
  );
}

/** The corrections with one more change by the user, or undefined if that changed no piece. */
export function correctionsAfter(
  { grid: { placement }, corrections }: ReadPieces["source"],
  before: Arrangement,
  { homes, blank }: Arrangement,
): Corrections | undefined {
  const moved = homes.map((home, cell) => home !== before.homes[cell]);
  if (blank === before.blank && !moved.includes(true)) return undefined;
  const earlier =
    corrections && coversSamePieces(corrections.placement, placement) ? corrections : undefined;
  return {
    placement,
    homes: homes.map((home, cell) => (moved[cell] ? home : (earlier?.homes[cell] ?? null))),
    blank: blank === before.blank ? earlier?.blank : blank,
  };
}

/** A new reading, with the user's corrections made again if they are about the same pieces. */
export function corrected(
  read: Arrangement,
  corrections: Corrections | undefined,
  placement: Placement,
): Arrangement {
  if (!corrections || !coversSamePieces(corrections.placement, placement)) return read;
  let { homes } = read;
  for (const [cell, home] of corrections.homes.entries())
    if (home !== null) homes = swapped(homes, cell, homes.indexOf(home));
  // A pair that the reader exchanged is no longer as it says, but is still uncertain.
  const uncertain = new Set([...read.doubtful, ...(read.exchanged ?? [])]);
  return {
    homes,
    blank: corrections.blank ?? read.blank,
    doubtful: [...uncertain].filter((cell) => corrections.homes[cell] === null),
    fits: read.fits,
  };
}
