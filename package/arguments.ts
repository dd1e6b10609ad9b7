// Checks the arguments of the package's functions, and converts them to the text that the core
// parses.

import type { SolveOptions } from "../bindings/pkg/entry.js";
import type * as Api from "./api.d.ts";

/**
 * Throws a TypeError unless the value is null, undefined or of one of these types. The wasm
 * bindings trust their arguments' types, and plain JavaScript callers may pass anything.
 */
export function requireType(name: string, value: unknown, ...types: string[]): void {
  if (value === undefined || value === null || types.includes(typeof value)) return;
  throw new TypeError(
    `${name} must be ${types[0] === "object" ? "an" : "a"} ${types.join(" or a ")}`,
  );
}

/** Returns a board as text. The core reads arrays and records as JSON. */
export function boardText(name: string, board: unknown): string {
  if (typeof board === "string") return board;
  const list = (_key: string, value: unknown): unknown =>
    ArrayBuffer.isView(value) ? Array.from(value as Uint8Array) : value;
  const isRecord = typeof board === "object" && board !== null && "board" in board;
  if (isRecord || Array.isArray(board) || ArrayBuffer.isView(board))
    return JSON.stringify(board, list);
  throw new TypeError(`${name} must be a string or an array`);
}

/** Returns a list of moves as text. */
export function movesText(moves: unknown): string {
  if (typeof moves === "string") return moves;
  if (Array.isArray(moves)) return moves.join(", ");
  throw new TypeError("moves must be a string or an array");
}

/** Returns the options that the core reads. Throws if the call is aborted already. */
export function coreOptions(options: Api.Options): SolveOptions {
  requireType("options", options, "object");
  const { size, goal, metric, blank, guess, timeLimit } = options;
  requireType("size", size, "string");
  requireType("metric", metric, "string");
  requireType("blank", blank, "string");
  requireType("guess", guess, "boolean");
  requireType("timeLimit", timeLimit, "number");
  requireType("onProgress", options.onProgress, "function");
  const goalText = goal === undefined || goal === null ? undefined : boardText("goal", goal);
  options.signal?.throwIfAborted();
  return { size, goal: goalText, metric, blank, guess, timeLimit };
}
