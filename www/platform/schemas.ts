// Schemas for the values that several kinds of stored data share.

import * as v from "valibot";
import { type Board, limits, play } from "../core";

/** A whole number from 0 up. */
export const countSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

const sideSchema = v.pipe(
  countSchema,
  v.check((side) => side >= limits().minSide && side <= limits().maxSide),
);

export const sizeSchema = v.object({ width: sideSchema, height: sideSchema });

/** A board that the core accepts. */
export const boardSchema = v.pipe(
  v.object({
    width: sideSchema,
    height: sideSchema,
    tiles: v.array(countSchema),
    labels: v.exactOptional(v.array(v.string())),
  }),
  v.check((board: Board) => ifSound(() => play(board, "")) !== undefined),
);

/**
 * A value that is left out if it is missing or damaged, so that the rest of its record survives.
 */
export function ifValid<Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema> | undefined> {
  return v.fallback(v.optional(schema), undefined);
}

/** A list from which damaged items are dropped. Anything but a list gives an empty one. */
export function listOf<Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema>[]> {
  const present = (items: (v.InferOutput<Schema> | undefined)[]): v.InferOutput<Schema>[] =>
    items.filter((item) => item !== undefined);
  return v.fallback(v.pipe(v.array(ifValid(schema)), v.transform(present)), []);
}

/** Returns undefined if `read` throws, as the core does at a bad board or an illegal move. */
export function ifSound<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
