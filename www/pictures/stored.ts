// Validates a stored picture: in a draft, in a puzzle's `reading`, or in the record of its pieces.

import * as v from "valibot";
import type { Size } from "../core";
import type { Doubt } from "../core/pictures";
import { sameSize } from "../game/boards";
import { countSchema, ifValid, sizeSchema } from "../platform/schemas";
import type { Arrangement, PictureDraft, PictureSource } from "./draft";

export const cellsSchema = v.array(v.nullable(countSchema));

/**
 * Whether `cells` has one entry for each cell of a valid size, with no tile repeated or out of
 * range.
 */
export function fillsGrid(cells: (number | null)[], size: Size): boolean {
  const tiles = cells.filter((tile) => tile !== null);
  return (
    v.is(sizeSchema, size) &&
    cells.length === size.width * size.height &&
    new Set(tiles).size === tiles.length &&
    tiles.every((tile) => tile < cells.length)
  );
}

const DOUBTS = Object.keys({
  "cut-off": 0,
  size: 0,
  "second-board": 0,
  "finished-differs": 0,
  "poor-fit": 0,
  layout: 0,
  blank: 0,
  tiles: 0,
  mirrored: 0,
  "no-gap": 0,
  "logo-tile": 0,
  "tile-in-pocket": 0,
} satisfies Record<Doubt, 0>);

const doubtsSchema = v.pipe(
  v.fallback(v.array(v.unknown()), []),
  v.transform((doubts) => doubts.filter((doubt): doubt is Doubt => DOUBTS.includes(String(doubt)))),
);

const cornersSchema = v.pipe(v.array(v.pipe(v.number(), v.finite())), v.length(8));

const placementSchema = v.object({ ...sizeSchema.entries, corners: cornersSchema });

const correctionsSchema = v.pipe(
  v.object({ placement: placementSchema, homes: cellsSchema, blank: v.optional(countSchema) }),
  v.check(({ placement, homes, blank = 0 }) => fillsGrid(homes, placement) && blank < homes.length),
);

const typedSchema = v.pipe(
  v.object({
    width: countSchema,
    height: countSchema,
    cells: cellsSchema,
    corners: v.optional(cornersSchema),
  }),
  v.check((typed) => fillsGrid(typed.cells, typed)),
);

const sourceSchema = v.object({
  scrambled: v.string(),
  finished: ifValid(v.string()),
  grid: ifValid(
    v.object({ origin: v.picklist(["found", "guessed", "dragged"]), placement: placementSchema }),
  ),
  size: ifValid(sizeSchema),
  corrections: ifValid(correctionsSchema),
  typed: ifValid(typedSchema),
});

const piecesSchema = v.object({
  arrangement: v.object({
    homes: v.array(countSchema),
    blank: countSchema,
    doubtful: v.array(countSchema),
    identical: v.optional(v.array(v.array(countSchema))),
    chosen: v.optional(countSchema),
  }),
  doubts: doubtsSchema,
  // Version 2 stored only that a remembered picture was used. No image has the empty id.
  remembered: ifValid(
    v.union([
      v.string(),
      v.pipe(
        v.literal(true),
        v.transform(() => ""),
      ),
    ]),
  ),
});

const numbersSchema = v.object({
  placement: placementSchema,
  tiles: v.array(countSchema),
  doubts: doubtsSchema,
  doubtful: v.array(countSchema),
});

const pictureSchema = ifValid(
  v.object({
    kind: ifValid(v.string()),
    finished: ifValid(v.string()),
    source: ifValid(sourceSchema),
  }),
);

/**
 * Validates a stored picture for a board of this size. If its reading is invalid, it is marked as
 * unread.
 */
export function pictureFromStored(value: unknown, size: Size): PictureDraft {
  const { kind, finished, source: stored } = v.parse(pictureSchema, value) ?? {};
  if (!stored) return { kind: "awaited", finished };
  const grid = stored.grid && sameSize(stored.grid.placement, size) ? stored.grid : undefined;
  if (!grid) return { kind: "unread", source: { ...stored, grid } };
  const source = { ...stored, grid } satisfies PictureSource;
  if (kind === "placing") return { kind, source };

  const pieces = v.safeParse(piecesSchema, value);
  if (pieces.success && arrangementFits(pieces.output.arrangement, size))
    return { kind: "pieces", source, ...pieces.output };

  const numbers = v.safeParse(numbersSchema, value);
  if (numbers.success) {
    const { placement, tiles, doubtful } = numbers.output;
    if (sameSize(placement, size) && fillsGrid(tiles, size) && areOnGrid(doubtful, size))
      return { kind: "numbers", source, ...numbers.output };
  }
  return { kind: "unread", source };
}

function areOnGrid(cells: number[], { width, height }: Size): boolean {
  return cells.every((cell) => cell < width * height);
}

function arrangementFits(arrangement: Arrangement, size: Size): boolean {
  const { homes, blank, doubtful, chosen = 0 } = arrangement;
  return fillsGrid(homes, size) && areOnGrid([blank, chosen, ...doubtful], size);
}
