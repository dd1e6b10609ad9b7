// Pure functions that edit one grid of a draft, by taps and typing. The grid is the board or the
// goal.

import type { Board, Direction, Size } from "../core";
import { sameSize } from "../game/boards";
import { type BoardInput, emptyInput } from "./draft";

/**
 * Returns the grid as a board, or undefined if a cell is empty or the latest text failed to parse.
 */
export function boardOn(input: BoardInput): Board | undefined {
  const { width, height, cells } = input;
  const tiles = cells.filter((tile) => tile !== null);
  return tiles.length === cells.length && !input.failure ? { width, height, tiles } : undefined;
}

/**
 * Resizes the grid, keeping the tiles that fit in row-major order. A full board is cleared if the
 * number of cells changes. Until the next edit, every resize starts from the original grid.
 */
export function resized(input: BoardInput, size: Size): BoardInput {
  if (sameSize(input, size)) return input;
  const { beforeResizing = input } = input;
  if (sameSize(beforeResizing, size)) return beforeResizing;
  return { ...fitted(beforeResizing, size), beforeResizing };
}

function fitted(input: BoardInput, size: Size): BoardInput {
  const empty = emptyInput(size);
  if (boardOn(input) && input.cells.length !== empty.cells.length) return empty;
  const cells = empty.cells.map((_, cell) => {
    const tile = input.cells[cell] ?? null;
    return tile !== null && tile < empty.cells.length ? tile : null;
  });
  return edited({ ...empty, text: input.text }, cells, nextEmpty(cells, 0));
}

/** Moves the cursor to a cell. On a full board, a tap on a second cell swaps the two tiles. */
export function tapped(input: BoardInput, cell: number): BoardInput {
  const tile = input.cells[cell] ?? null;
  if (input.cursor === undefined || tile === null || input.cells.includes(null))
    return withCursor(input, cell);
  return placed(input, tile);
}

export function withCursor(input: BoardInput, cursor: number): BoardInput {
  return { ...withoutFailure(input), cursor, typed: "", refused: undefined };
}

export function withCursorMoved(input: BoardInput, direction: Direction): BoardInput {
  const { width, cells, cursor } = input;
  if (cursor === undefined) return withCursor(input, 0);
  const offset = { U: -width, D: width, L: -1, R: 1 }[direction];
  return withCursor(input, (cursor + offset + cells.length) % cells.length);
}

/**
 * Whether the tile can go in the marked cell. A tile that is already on the grid needs a filled
 * cell to swap with.
 */
export function mayPlace({ cells, cursor }: BoardInput, tile: number): boolean {
  return (
    cursor !== undefined && tile < cells.length && (cells[cursor] !== null || !cells.includes(tile))
  );
}

/**
 * Puts a tile at the cursor, and moves the cursor to the next empty cell. If only one empty cell is
 * left, it gets the one unused tile.
 */
export function placed(input: BoardInput, tile: number): BoardInput {
  const { cursor } = input;
  if (cursor === undefined) return input;
  if (!mayPlace(input, tile)) return { ...input, typed: "", refused: tile };
  const displaced = input.cells[cursor] ?? null;
  const cells = input.cells.map((held) => (held === tile ? displaced : held));
  cells[cursor] = tile;
  const unfilled = cells.indexOf(null);
  if (unfilled >= 0 && unfilled === cells.lastIndexOf(null))
    cells[unfilled] = cells.findIndex((_, unused) => !cells.includes(unused));
  return edited(input, cells, nextEmpty(cells, cursor));
}

/** Deletes the last typed digit, or else the nearest tile at or before the cursor. */
export function erased(input: BoardInput): BoardInput {
  const { cells, cursor = cells.length, typed } = input;
  if (typed) return { ...input, typed: typed.slice(0, -1) };
  const last = cells.findLastIndex((tile, cell) => tile !== null && cell <= cursor);
  if (last < 0) return input;
  const remaining = [...cells];
  remaining[last] = null;
  return edited(input, remaining, last);
}

/** Appends a typed digit, and places the number as soon as no further digit could follow. */
export function withDigit(input: BoardInput, digit: string): BoardInput {
  if (input.cursor === undefined) return input;
  const typed = input.typed + digit;
  const tile = Number(typed);
  return tile > 0 && tile * 10 < input.cells.length
    ? { ...input, typed, refused: undefined }
    : placed(input, tile);
}

/** Places the number typed so far, as Space or a comma does. */
export function withNumberEnded(input: BoardInput): BoardInput {
  return input.typed ? placed(input, Number(input.typed)) : input;
}

export function withoutFailure(input: BoardInput): BoardInput {
  return { ...input, failure: undefined };
}

/**
 * Returns the grid with new cells, and drops its typed digits, parse failure and resize history.
 */
function edited(
  { width, height, text }: BoardInput,
  cells: BoardInput["cells"],
  cursor: number | undefined,
): BoardInput {
  return { width, height, text, cells, cursor, typed: "" };
}

/** Returns the first empty cell at or after `from`, wrapping around the grid. */
function nextEmpty(cells: BoardInput["cells"], from: number): number | undefined {
  return [cells.indexOf(null, from), cells.indexOf(null)].find((cell) => cell >= 0);
}
