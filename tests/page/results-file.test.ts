// Exporting results to a file, and importing one.

import { expect, test } from "vitest";
import { Results } from "../../www/coach/results";
import { exportResults, importResults } from "../../www/coach/results-file";
import { memoryStore } from "./harness";

const SIZE = { width: 3, height: 3 };
const game = (milliseconds, moves) => ({ milliseconds, moves, puzzle: `p${milliseconds}` });
const only = (result) => ({ fastest: result, shortest: result, recent: [result] });
const storeOf = (bySize) => memoryStore(JSON.stringify({ version: 1, ...bySize }));
const fileOf = (bySize) => new Blob([exportResults(new Results(storeOf(bySize)))]);
const textOf = (sizes, version = 1) =>
  JSON.stringify({ format: "slidepath-results", version, sizes });

const [QUICK, SHORT] = [game(5000, 60), game(9000, 30)];

test("an import merges, is stored, and changes nothing the second time", async () => {
  const store = storeOf({ "3x3": only(QUICK) });
  const file = fileOf({ "3x3": only(SHORT), "4x2": only(QUICK) });
  expect(await importResults(new Results(store), file)).toBe("merged");
  const results = new Results(store);
  expect(results.of(SIZE)).toEqual({ fastest: QUICK, shortest: SHORT, recent: [QUICK, SHORT] });
  expect(results.of({ width: 4, height: 2 })).toEqual(only(QUICK));
  const once = store.text;
  expect(await importResults(results, file)).toBe("nothing-new");
  expect(store.text).toBe(once);
});

test("imported games never push this device's games off a full list", async () => {
  const recent = Array.from({ length: 12 }, (_, age) => game(20_000 + age, 99));
  const results = new Results(storeOf({ "3x3": { recent } }));
  await importResults(results, fileOf({ "3x3": only(QUICK) }));
  expect(results.of(SIZE)).toEqual({ ...only(QUICK), recent });
});

test("a version 1 file opens, with a byte order mark too", async () => {
  const results = new Results(memoryStore());
  const file = new Blob(["\ufeff", textOf([{ ...SIZE, ...only(QUICK) }])]);
  expect(await importResults(results, file)).toBe("merged");
  expect(results.of(SIZE)).toEqual(only(QUICK));
});

test("the largest export can be imported", async () => {
  const recent = Array.from({ length: 12 }, (_, age) => ({
    ...game(100_000_000 + age, 1_000_000),
    isShuffle: true,
  }));
  const bySize = {};
  for (let width = 2; width <= 32; width++)
    for (let height = 2; height <= 32; height++)
      bySize[`${width}x${height}`] = { ...only(recent[0]), recent };
  expect(await importResults(new Results(memoryStore()), fileOf(bySize))).toBe("merged");
}, 20_000);

const GOOD = { ...SIZE, ...only(SHORT) };

test.each([
  ["not-results", ""],
  ["not-results", "null"],
  ["not-results", '{"version":1}'],
  ["not-results", textOf([GOOD]).slice(0, -9)],
  ["newer-version", textOf("anything", 2)],
  ["damaged", textOf([GOOD, { width: 99, height: 3, recent: [] }])],
  ["damaged", textOf([GOOD, GOOD])],
  ["damaged", textOf([{ ...SIZE, ...only(game(-1, 5)) }])],
  ["damaged", textOf([{ ...SIZE, ...only(game(1e300, 5)) }])],
  ["too-large", textOf([GOOD]).padEnd(4_000_001)],
])("bad file %# is refused as %s, and changes nothing", async (refusal, text) => {
  const store = storeOf({ "3x3": only(QUICK) });
  const [results, before] = [new Results(store), store.text];
  expect(await importResults(results, new Blob([text]))).toBe(refusal);
  expect(store.text).toBe(before);
  expect(results.of(SIZE)).toEqual(only(QUICK));
});

test("results that full storage refused are still exported", async () => {
  const store = storeOf({ "3x3": only(QUICK) });
  store.write = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
  const results = new Results(store);
  expect(await importResults(results, fileOf({ "3x3": only(SHORT) }))).toBe("unsaved");
  expect(JSON.parse(exportResults(results)).sizes[0].recent).toEqual([QUICK, SHORT]);
});
