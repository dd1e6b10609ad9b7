// The npm package's functions. api.d.ts documents them, and work.ts does their work.

import type * as Api from "./api.d.ts";
import { boardText, coreOptions, movesText, requireType } from "./arguments.ts";
import { loadCore } from "./core.ts";
import { takeTurns } from "./turns.ts";
import { checking, hinting, scrambling, solving } from "./work.ts";

export const solve: typeof Api.solve = async (board, options = {}) => {
  const work = solving(boardText("board", board), coreOptions(options), options.onProgress);
  return takeTurns(work, loadCore(), options.signal);
};

export const hint: typeof Api.hint = async (board, options = {}) => {
  const work = hinting(boardText("board", board), coreOptions(options), options.onProgress);
  return takeTurns(work, loadCore(), options.signal);
};

export const check: typeof Api.check = async (board, moves, options = {}) => {
  const { readAs, onProgress, signal } = options;
  if (readAs !== undefined && !["blank", "tile", "numbers"].includes(readAs))
    throw new TypeError('readAs must be "blank", "tile" or "numbers"');
  const text = boardText("board", board);
  const work = checking(text, movesText(moves), readAs, coreOptions(options), onProgress);
  return takeTurns(work, loadCore(), signal);
};

export const scramble: typeof Api.scramble = async (options = {}) => {
  requireType("options", options, "object");
  const { distance, seed = Math.floor(Math.random() * 2 ** 32) } = options;
  requireType("distance", distance, "number", "string");
  if (!Number.isInteger(seed) || seed < 0 || seed >= 2 ** 32)
    throw new TypeError("seed must be a whole number from 0 to 4294967295");
  const size = typeof options.size === "number" ? String(options.size) : options.size;
  const work = scrambling(distance?.toString(), seed, coreOptions({ ...options, size }));
  return takeTurns(work, loadCore(), options.signal);
};
