// A fake picture reader that returns the readings that a test chooses, and helpers to build them.

import { vi } from "vitest";
import { withEntry } from "./entering";
import { HARDEST, openApp, reloaded } from "./harness";

// What needs a browser is replaced. An image is a text, which is also its pixels.
const fake = vi.hoisted(() => ({
  readPicture: vi.fn(),
  canvasOf: (text) => ({ width: 400, height: 400, toDataURL: () => `data:,${btoa(text)}` }),
}));
vi.mock("../../www/pictures/remote", () => ({ pictureWorker: { call: async (use) => use(fake) } }));
vi.mock("../../www/pictures/decode", () => ({
  onWhite: ({ canvas }) => canvas,
  decode: async (file) => {
    const text = await file.text();
    return text ? { canvas: fake.canvasOf(text) } : { kind: "not-a-picture" };
  },
}));
vi.mock("../../www/pictures/pieces", () => ({
  pixelsOf: ({ blob }) => blob.text(),
  scaledDown: async ({ blob }) => fake.canvasOf(await blob.text()),
  cut: async (_, placement) => ({ placement, url: "" }),
  assemble: () => fake.canvasOf("assembled"),
}));

/** Stands in for the core's `readPicture`. */
export const readPicture = fake.readPicture;

export const NO_BOARD = { message: "no board", fault: { kind: "NoBoard" } };

/** Takes rows of digits, as "12/30". */
export function board(text) {
  const rows = text.split("/");
  return { width: rows[0].length, height: rows.length, tiles: [...rows.join("")].map(Number) };
}

export function placementAt(x, { width, height } = { width: 3, height: 3 }) {
  return { width, height, corners: [x, 0, x + 300, 0, x + 300, 300, x, 300] };
}

export function numbers(text, others = {}) {
  const read = board(text);
  const placement = placementAt(0, read);
  return {
    faces: "numbers",
    board: read,
    placement,
    doubts: [],
    doubtful: [],
    boards: [],
    ...others,
  };
}

export const pieces = (text, others = {}) =>
  numbers(text, { faces: "pieces", goal: board("123/456/780"), ...others });

/** A page whose picture reader answers as the test says. */
export function pageWithReader(opened = openApp(HARDEST)) {
  const page = withEntry(opened);
  const { editor } = page;
  const settled = () => vi.waitUntil(() => !editor.pictureReader.busy.value, { interval: 1 });

  /** Does something that has the picture read, with this outcome. */
  async function reading(outcome, act) {
    readPicture.mockImplementation(() => (outcome.fault ? Promise.reject(outcome) : outcome));
    await act();
    await settled();
    page.deliver();
  }

  return {
    ...page,
    settled,
    reading,
    cells: () => editor.draft.board.cells.join(""),
    choose: (outcome, image = "shot", role = "scrambled") =>
      reading(outcome, () => editor.pictureReader.open(role, new Blob([image]))),
    /** Another page, opened on what this one would have stored. */
    reload: () => pageWithReader(reloaded(page.app)),
  };
}
