// Validates a stored picture: in a draft, in a puzzle's `reading`, or in the record of its pieces.

import * as v from "valibot";
import type { Board, Size } from "../core";
import type { Doubt } from "../core/pictures";
import { sameSize } from "../game/boards";
import { isBoard, isSize } from "../platform/settings";
import type { Arrangement, PictureDraft, PictureSource } from "./draft";

export const BoardSchema = v.custom<Board>(isBoard);
export const SizeSchema = v.custom<Size>(isSize);
export const Index = v.pipe(v.number(), v.integer(), v.minValue(0));
export const Cells = v.array(v.nullable(Index));

/** An optional part, which is dropped if it is damaged so that the rest can be used. */
export function ifSound<Schema extends v.GenericSchema>(
  schema: Schema,
): v.SchemaWithFallback<v.OptionalSchema<Schema, undefined>, undefined> {
  return v.fallback(v.optional(schema), undefined);
}

/** Whether there is one entry for each cell of a valid size, and each is null or a tile of its own. */
export function fillsGrid(cells: (number | null)[], size: Size): boolean {
  const tiles = cells.filter((tile) => tile !== null);
  return (
    isSize(size) &&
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
  blank: 0,
  tiles: 0,
} satisfies Record<Doubt, 0>);

const Doubts = v.pipe(
  v.fallback(v.array(v.unknown()), []),
  v.transform((doubts) => doubts.filter((doubt): doubt is Doubt => DOUBTS.includes(String(doubt)))),
);

const Corners = v.pipe(v.array(v.pipe(v.number(), v.finite())), v.length(8));

const PlacementSchema = v.pipe(
  v.object({ width: Index, height: Index, corners: Corners }),
  v.check((placement) => isSize(placement)),
);

const CorrectionsSchema = v.pipe(
  v.object({ placement: PlacementSchema, homes: Cells, blank: v.optional(Index) }),
  v.check(({ placement, homes, blank = 0 }) => fillsGrid(homes, placement) && blank < homes.length),
);

const TypedSchema = v.pipe(
  v.object({ width: Index, height: Index, cells: Cells, corners: v.optional(Corners) }),
  v.check((typed) => fillsGrid(typed.cells, typed)),
);

const SourceSchema = v.object({
  scrambled: v.string(),
  finished: ifSound(v.string()),
  grid: ifSound(
    v.object({ origin: v.picklist(["found", "guessed", "dragged"]), placement: PlacementSchema }),
  ),
  size: ifSound(SizeSchema),
  corrections: ifSound(CorrectionsSchema),
  typed: ifSound(TypedSchema),
});

const PiecesSchema = v.object({
  arrangement: v.object({
    homes: v.array(Index),
    blank: Index,
    doubtful: v.array(Index),
    exchanged: v.optional(v.array(Index)),
    chosen: v.optional(Index),
  }),
  doubts: Doubts,
  // Version 2 stored only that a remembered picture was used. No image has the empty id.
  remembered: ifSound(
    v.union([
      v.string(),
      v.pipe(
        v.literal(true),
        v.transform(() => ""),
      ),
    ]),
  ),
});

const NumbersSchema = v.object({
  placement: PlacementSchema,
  tiles: v.array(Index),
  doubts: Doubts,
  doubtful: v.array(Index),
});

const PictureSchema = v.fallback(
  v.object({
    kind: ifSound(v.string()),
    finished: ifSound(v.string()),
    source: ifSound(SourceSchema),
  }),
  {},
);

/** Keeps what is sound, for a board of this size. A picture with no sound reading is read again. */
export function pictureFromStored(value: unknown, size: Size): PictureDraft {
  const { kind, finished, source: stored } = v.parse(PictureSchema, value);
  if (!stored) return { kind: "awaited", finished };
  const grid = stored.grid && sameSize(stored.grid.placement, size) ? stored.grid : undefined;
  if (!grid) return { kind: "reading", source: { ...stored, grid } };
  const source = { ...stored, grid } satisfies PictureSource;
  if (kind === "placing") return { kind, source };

  const pieces = v.safeParse(PiecesSchema, value);
  if (pieces.success && arrangementFits(pieces.output.arrangement, size))
    return { kind: "pieces", source, ...pieces.output };

  const numbers = v.safeParse(NumbersSchema, value);
  if (numbers.success) {
    const { placement, tiles, doubtful } = numbers.output;
    if (sameSize(placement, size) && fillsGrid(tiles, size) && areOnGrid(doubtful, size))
      return { kind: "numbers", source, ...numbers.output };
  }
  return { kind: "reading", source };
}

function areOnGrid(cells: number[], { width, height }: Size): boolean {
  return cells.every((cell) => cell < width * height);
}

function arrangementFits(arrangement: Arrangement, size: Size): boolean {
  const { homes, blank, doubtful, exchanged = [], chosen = 0 } = arrangement;
  return fillsGrid(homes, size) && areOnGrid([blank, chosen, ...doubtful, ...exchanged], size);
}
