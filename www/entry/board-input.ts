import type { Board, Game, Size } from "../core";
import { causeOf } from "../core/cause";
import { readBoard } from "../core/reader";
import { sameSize } from "../game/boards";
import { type BoardInput, emptyInput, inputOf, type ParseResult } from "./draft";

/** Room for the longest link, and for a batch of some size. More would hold the page up. */
export const MOST_BYTES = 2_000_000;

export function failureOn({
  reading,
}: BoardInput): Exclude<ParseResult, { kind: "read" }> | undefined {
  return reading?.kind === "read" ? undefined : reading;
}

export function boardOn(input: BoardInput): Board | undefined {
  const { width, height, cells } = input;
  const tiles = cells.filter((tile) => tile !== null);
  return tiles.length === cells.length && !failureOn(input) ? { width, height, tiles } : undefined;
}

export function linkedGame({ reading }: BoardInput): Game | undefined {
  return reading?.kind === "read" ? reading.game : undefined;
}

/** Keeps what is entered, in reading order, as far as it belongs on a board of the new size. A later size gets all of it again. */
export function resized(input: BoardInput, size: Size): BoardInput {
  if (sameSize(input, size)) return input;
  const { beforeResizing = input } = input;
  if (sameSize(beforeResizing, size)) return beforeResizing;
  return { ...fitted(beforeResizing, size), beforeResizing };
}

function fitted(input: BoardInput, size: Size): BoardInput {
  const empty = emptyInput(size);
  if (input.reading?.kind === "shapeless")
    return withBytes({ ...empty, text: input.text }, Uint8Array.from(input.reading.bytes));
  if (boardOn(input) && input.cells.length !== empty.cells.length) return empty;
  const cells = empty.cells.map((_, cell) => {
    const tile = input.cells[cell] ?? null;
    return tile !== null && tile < empty.cells.length ? tile : null;
  });
  return edited({ ...empty, text: input.text }, cells, nextEmpty(cells, 0));
}

/** On a full board, a second tap swaps its tile with the first. */
export function tapped(input: BoardInput, cell: number): BoardInput {
  const tile = input.cells[cell] ?? null;
  if (input.cursor === undefined || tile === null || input.cells.includes(null))
    return withCursor(input, cell);
  return placed(input, tile);
}

export function withCursor(input: BoardInput, cursor: number): BoardInput {
  return { ...withoutFailure(input), cursor, typed: "", refused: undefined };
}

/** A tile that is already on the board can only be swapped with another. */
export function mayPlace({ cells, cursor }: BoardInput, tile: number): boolean {
  return (
    cursor !== undefined && tile < cells.length && (cells[cursor] !== null || !cells.includes(tile))
  );
}

export function placed(input: BoardInput, tile: number): BoardInput {
  const { cursor } = input;
  if (cursor === undefined) return input;
  if (!mayPlace(input, tile)) return { ...input, typed: "", refused: tile };
  const displaced = input.cells[cursor] ?? null;
  const cells = input.cells.map((held, cell) =>
    cell === cursor ? tile : held === tile ? displaced : held,
  );
  const gap = cells.indexOf(null);
  if (gap >= 0 && gap === cells.lastIndexOf(null))
    cells[gap] = cells.findIndex((_, unused) => !cells.includes(unused));
  return edited(input, cells, nextEmpty(cells, cursor));
}

/** Takes back a typed digit, or else the tile at the cursor or the last one before it. */
export function erased(input: BoardInput): BoardInput {
  const { cells, cursor = cells.length, typed } = input;
  if (typed) return { ...input, typed: typed.slice(0, -1) };
  const last = cells.findLastIndex((tile, cell) => tile !== null && cell <= cursor);
  return last < 0
    ? input
    : edited(
        input,
        cells.map((tile, cell) => (cell === last ? null : tile)),
        last,
      );
}

/** Places the number as soon as no further digit could follow. */
export function withDigit(input: BoardInput, digit: string): BoardInput {
  if (input.cursor === undefined) return input;
  const typed = input.typed + digit;
  const tile = Number(typed);
  return tile > 0 && tile * 10 < input.cells.length
    ? { ...input, typed, refused: undefined }
    : placed(input, tile);
}

export function withNumberEnded(input: BoardInput): BoardInput {
  return input.typed ? placed(input, Number(input.typed)) : input;
}

export function withText(input: BoardInput, text: string): BoardInput {
  if (text.trim())
    return withBytes({ ...input, text, beforeResizing: undefined }, new TextEncoder().encode(text));
  return { ...(input.fromText ? emptyInput(input) : input), text, reading: undefined };
}

export function withoutFailure(input: BoardInput): BoardInput {
  return failureOn(input) ? { ...input, reading: undefined } : input;
}

/** Text that cannot be read leaves the cells as they are. A flat list takes the input's shape if it can. */
export function withBytes(input: BoardInput, bytes: Uint8Array, size?: Size): BoardInput {
  if (bytes.length > MOST_BYTES) return { ...input, text: "", reading: { kind: "too-long" } };
  try {
    const { board, others, game } = readBoard(bytes, size?.width, size?.height);
    return {
      ...inputOf(board),
      text: input.text,
      fromText: true,
      reading: { kind: "read", others, game },
    };
  } catch (error) {
    const cause = causeOf(error);
    const { fault } = cause;
    if (
      fault?.kind !== "ReadError" ||
      fault.problem.kind !== "NoShape" ||
      fault.problem.sizes.length === 0
    )
      return { ...input, reading: { kind: "failed", cause } };
    const { sizes } = fault.problem;
    if (!size && sizes.some((each) => sameSize(each, input))) return withBytes(input, bytes, input);
    return { ...input, reading: { kind: "shapeless", sizes, bytes: [...bytes] } };
  }
}

function edited(
  { width, height, text }: BoardInput,
  cells: BoardInput["cells"],
  cursor: number | undefined,
): BoardInput {
  return { width, height, text, cells, cursor, typed: "" };
}

function nextEmpty(cells: BoardInput["cells"], from: number): number | undefined {
  return [cells.indexOf(null, from), cells.indexOf(null)].find((cell) => cell >= 0);
}
