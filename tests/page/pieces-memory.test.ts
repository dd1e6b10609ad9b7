// The picture reader's wasm module may not grow past 120 MiB, and aborts if it needs more.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { initSync, readPicture } from "../../bindings/pkg/pictures.js";

const [SIDE, PITCH, MARGIN] = [1400, 300, 250];
const GOAL = [1, 2, 3, 4, 5, 6, 7, 8, 0];
const SCRAMBLED = [8, 6, 7, 2, 5, 4, 3, 0, 1];

/** A 3x3 of a wavy picture, in a screenshot of the largest size that is read. */
function screenshot(tiles) {
  const data = new Uint8ClampedArray(4 * SIDE * SIDE).fill(255);
  for (const [cell, tile] of tiles.entries()) {
    if (tile === 0) continue;
    const corner = (index) => [(index % 3) * PITCH, Math.floor(index / 3) * PITCH];
    const [[left, top], [homeX, homeY]] = [corner(cell), corner(tile - 1)];
    for (let y = 0; y < PITCH - 8; y++)
      for (let x = 0; x < PITCH - 8; x++) {
        const [u, v] = [(homeX + x) / 100, (homeY + y) / 100];
        const at = 4 * ((MARGIN + top + y) * SIDE + MARGIN + left + x);
        data[at] = 120 + 90 * Math.sin(u + (v * v) / 9);
        data[at + 1] = 120 + 90 * Math.sin(v - (u * u) / 7);
        data[at + 2] = 25 * u;
      }
  }
  return { width: SIDE, height: SIDE, data };
}

test("the largest pictures are read one after another, alone and in pairs", () => {
  initSync({ module: readFileSync("bindings/pkg/pictures_bg.wasm") });
  const [scrambled, solved] = [screenshot(SCRAMBLED), screenshot(GOAL)];
  const remembered = { width: 512, height: 512, data: solved.data.slice(0, 4 * 512 * 512) };
  const { placement } = readPicture(scrambled, {}, undefined, Array(12).fill(remembered));
  for (const clues of [{}, { placement }])
    expect(readPicture(scrambled, clues, solved, []).board.tiles).toEqual(SCRAMBLED);
}, 60_000);
