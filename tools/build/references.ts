// Finds the addresses that a built file loads. It reads the bundler's output,
// where they are literals; an address computed while the page runs is not seen.

import { extname } from "node:path";

export interface Reference {
  address: string;
  /** Fetched only if the code that asks for it runs. */
  onDemand: boolean;
}

/** Matches `before` and then a string literal, whose text it captures. */
function literalAfter(before: RegExp): RegExp {
  return new RegExp(`(?:${before.source})\\s*["'\`]([^"'\`\\s]+)["'\`]`, "g");
}

const CSS = [literalAfter(/@import/), /\burl\(\s*["']?([^"')\s]+)/g];

const LOADED_AT_ONCE: Record<string, RegExp[]> = {
  ".css": CSS,
  ".html": [literalAfter(/\s(?:src|srcset|poster)=|<link\b[^>]*?\shref=/), ...CSS],
  ".js": [
    literalAfter(/\bimport|[\s}*]from/),
    /\bnew URL\(\s*["'`]([^"'`]+)["'`]\s*,[^)]*\b(?:import\.meta\.url|location\.href)/g,
    literalAfter(/\b(?:fetch|importScripts|sendBeacon|Worker|WebSocket|EventSource)\(/),
    literalAfter(/\bsrc\s*[:=]/),
  ],
};

const DYNAMIC_IMPORT = literalAfter(/\bimport\(/);

export function referencesIn(file: string, text: string): Reference[] {
  const find = (pattern: RegExp, onDemand: boolean): Reference[] =>
    [...text.matchAll(pattern)].map(([, address = ""]) => ({ address, onDemand }));
  const patterns = LOADED_AT_ONCE[extname(file)];
  if (!patterns) return [];
  return [...patterns.flatMap((pattern) => find(pattern, false)), ...find(DYNAMIC_IMPORT, true)];
}
