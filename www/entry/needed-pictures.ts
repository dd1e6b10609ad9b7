// Keeps a source picture in storage only while the draft or the current puzzle was read from it.
// A screenshot or a captured frame may show far more than the puzzle.

import { computed } from "@preact/signals";
import { keepSources } from "../pictures/image-store";
import { pictureFromStored } from "../pictures/stored";
import { imageOf } from "../pictures/transitions";
import type { EntryHost } from "./host";

/**
 * Returns the ids of the source pictures in use, or undefined until the puzzle's pieces have
 * loaded.
 */
export function neededPictures({ draft, game }: EntryHost): string[] | undefined {
  if (game.tileImages.missing.value.length > 0) return undefined;
  const { reading, start } = game.puzzle.value;
  const { source, pending } = draft.value ?? {};
  const pictures = [
    pending,
    source?.kind === "picture" ? source.picture : undefined,
    pictureFromStored(reading, start),
    pictureFromStored(game.tileImages.pieces.value?.reading, start),
  ];
  const ids = pictures.flatMap((each) => [imageOf(each, "scrambled"), imageOf(each, "finished")]);
  return [...new Set(ids.filter((id) => id !== undefined))].sort();
}

/** Brings storage up to date now, and whenever the pictures in use change. */
export function storeNeededPictures(host: EntryHost): void {
  // Join the ids into a string, so that an equal list does not count as a change.
  const needed = computed(() => neededPictures(host)?.join(" "));
  let lastUpdate = Promise.resolve();
  needed.subscribe((ids) => {
    if (ids === undefined) return;
    lastUpdate = lastUpdate.then(() => keepSources(ids ? ids.split(" ") : []));
  });
}
