// Tests which files count towards the download budgets, on small made-up sites.

import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { checkBudget, checkReaderBudget } from "./budget.ts";

/** Bytes that gzip cannot shrink. */
const noise = (outputLength) => createHash("shake256", { outputLength }).digest();

const MANIFEST = {
  "index.html": {
    file: "main.js",
    css: ["main.css"],
    imports: ["_shared.js"],
    dynamicImports: ["www/later.ts", "www/locales/zh/index.ts"],
  },
  "_shared.js": { file: "shared.js", imports: ["index.html"], assets: ["core.wasm", "worker.js"] },
  "www/later.ts": { file: "later.js", assets: ["later.wasm"] },
  "www/locales/zh/index.ts": { file: "zh.js" },
};
const AT_ONCE = ["main.js", "main.css", "shared.js", "core.wasm", "classic.js"];
const LATER = ["later.js", "later.wasm", "worker.js", "zh.js", "sw.js"];

/** Checks a site whose files have 10 kB each, except `huge`, which alone exceeds the budget. */
function checkWithHuge(huge, manifest = MANIFEST) {
  const folder = mkdtempSync(join(tmpdir(), "slidepath-budget-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "index.html"), '<script src="./classic.js"></script>');
  for (const file of [...AT_ONCE, ...LATER]) {
    writeFileSync(join(folder, file), noise(file === huge ? 200_000 : 10_000));
  }
  return checkBudget(folder, manifest);
}

test.each(AT_ONCE)("%s counts towards the budget", (file) => {
  expect(() => checkWithHuge(file)).toThrow(/fetches 240,\d{3} bytes gzipped, of 125,000/);
});

test.each(LATER)("%s does not count", (file) => {
  expect(checkWithHuge(file)).toMatch(/fetches 50,\d{3} bytes/);
});

test("a page that imports no wasm is not passed as small", () => {
  const manifest = { "index.html": { file: "main.js" } };
  expect(() => checkWithHuge("core.wasm", manifest)).toThrow("cannot be measured");
});

/**
 * Checks a picture reader whose wasm and worker have the given sizes in bytes. The site also has a
 * large, unrelated worker, which must not count.
 */
function checkReader(wasm, worker, named = "pictures_bg-a.wasm") {
  const folder = mkdtempSync(join(tmpdir(), "slidepath-budget-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "assets"));
  const write = (name, bytes) => writeFileSync(join(folder, "assets", name), bytes);
  write("pictures_bg-a.wasm", noise(wasm));
  write("worker-a.js", Buffer.concat([Buffer.from(named), noise(worker)]));
  write("worker-b.js", noise(400_000));
  return checkReaderBudget(folder);
}

test("the picture reader's budget covers its wasm and its worker, and no other", () => {
  expect(checkReader(280_000, 10_000)).toMatch(/fetches 290,\d{3} bytes gzipped, of 500,000/);
  expect(() => checkReader(495_000, 10_000)).toThrow(/fetches 505,\d{3}/);
  expect(() => checkReader(10, 10, "other.wasm")).toThrow("cannot be measured");
});
