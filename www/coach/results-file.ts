// Exports the user's results as a JSON file, and merges such a file into the results on this
// device.
//
// {"format": "slidepath-results", "version": 1, "sizes": [
//   {"width": 3, "height": 3, "fastest": RESULT, "shortest": RESULT, "recent": [RESULT, …]}]}

import * as v from "valibot";
import { sameSize } from "../game/boards";
import { countSchema, ifSound, sizeSchema } from "../platform/schemas";
import {
  bestOf,
  isSame,
  MOST_RECENT,
  type Results,
  resultsFrom,
  type SizeResults,
} from "./results";

const FORMAT = "slidepath-results";
const VERSION = 1;
const LONGEST_PUZZLE_ID = 64;

/** The largest file that can be imported. An export with full lists at every size is under 3 MB. */
export const MOST_MEGABYTES = 4;

const headerSchema = v.object({ format: v.literal(FORMAT), version: countSchema });

const amountSchema = v.pipe(
  countSchema,
  v.check((amount) => Number.isSafeInteger(amount)),
);

const resultSchema = v.object({
  milliseconds: amountSchema,
  moves: v.pipe(amountSchema, v.minValue(1)),
  puzzle: v.optional(
    v.pipe(
      v.string(),
      v.check((id) => id.length <= LONGEST_PUZZLE_ID),
    ),
  ),
  isShuffle: v.optional(v.boolean()),
});

/** One damaged result fails the whole file, so that an import never skips a result unnoticed. */
const fileSchema = v.object({
  version: v.literal(VERSION),
  sizes: v.array(
    v.object({
      ...sizeSchema.entries,
      fastest: v.optional(resultSchema),
      shortest: v.optional(resultSchema),
      recent: v.array(resultSchema),
    }),
  ),
});

/** Why a file was refused. A refused file changes nothing. */
export type Refusal = "too-large" | "unreadable" | "not-results" | "newer-version" | "damaged";

/** With `unsaved`, the results were merged for this visit, but the browser did not store them. */
export type ImportOutcome = "merged" | "nothing-new" | "unsaved" | Refusal;

/** Returns the text of a file that holds all results, including any that another tab has added. */
export function exportResults(results: Results): string {
  results.refresh();
  const sizes = results.sizes.value.map((size) => ({ ...size, ...results.of(size) }));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, sizes }, null, 1)}\n`;
}

/** Merges an exported file into the results. Importing the same file again changes nothing. */
export async function importResults(results: Results, file: Blob): Promise<ImportOutcome> {
  if (file.size > MOST_MEGABYTES * 1_000_000) return "too-large";
  // `text` drops a UTF-8 byte order mark, which some editors add and `JSON.parse` rejects.
  const text = await file.text().catch(() => undefined);
  if (text === undefined) return "unreadable";
  const data: unknown = ifSound(() => JSON.parse(text));
  if (!v.is(headerSchema, data)) return "not-results";
  if (data.version > VERSION) return "newer-version";
  const parsed = v.safeParse(fileSchema, data, { abortEarly: true });
  if (!parsed.success) return "damaged";

  const { sizes } = parsed.output;
  const distinctSizes = new Set(sizes.map(({ width, height }) => `${width}x${height}`));
  if (distinctSizes.size < sizes.length) return "damaged";

  const before = exportResults(results);
  const isStored = results.update(sizes, (own, size) => {
    const imported = sizes.find((each) => sameSize(each, size));
    return merged(own, resultsFrom(imported));
  });
  if (!isStored) return "unsaved";
  return exportResults(results) === before ? "nothing-new" : "merged";
}

/**
 * Merges one size's imported results into this device's own. Keeps the faster `fastest` and the
 * shorter `shortest`, and appends imported games to `recent` until it is full. Results have no
 * date to sort by, and appending never pushes one of the device's games off the list.
 */
function merged(own: SizeResults, imported: SizeResults): SizeResults {
  const recent = [...own.recent];
  for (const result of imported.recent) {
    if (recent.length >= MOST_RECENT) break;
    if (!recent.some((known) => isSame(known, result))) recent.push(result);
  }
  return {
    fastest: bestOf([own.fastest, imported.fastest], "milliseconds"),
    shortest: bestOf([own.shortest, imported.shortest], "moves"),
    recent,
  };
}
