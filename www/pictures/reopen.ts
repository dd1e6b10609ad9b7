// Recovers the reading of a picture puzzle from its stored pieces.

import type { Photo } from "../game/tile-images";
import type { PictureDraft } from "./draft";
import { pictureFromStored } from "./stored";
import { rearranged } from "./transitions";

/** The reading that pieces were cut by, with any homes that were exchanged since. */
export function readingOf(pieces: Photo | undefined): PictureDraft | undefined {
  const { goal, parts, reading } = pieces ?? {};
  if (!goal || !parts) return undefined;
  const picture = pictureFromStored(reading, goal);
  if (picture.kind !== "pieces") return undefined;
  return rearranged(picture, (arrangement) => ({
    ...arrangement,
    homes: arrangement.homes.map((part) => goal.tiles.indexOf(parts[part] ?? 0)),
  }));
}
