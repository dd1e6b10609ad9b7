// Checks that imports under www/ follow the order of the layers, and form no cycle.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** Each may import only from those before it. */
const LAYERS =
  "core engine platform locales game coach tutor pictures entry live study app ui views main.tsx".split(
    " ",
  );

const files = readdirSync("www", { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.(tsx?|css)$/.test(path));

/** Every relative import as [importer, imported]: static, dynamic, of types and of styles. */
const imports = files.flatMap((file) =>
  [...readFileSync(`www/${file}`, "utf8").matchAll(/\b(?:from |import[ (]\s*)"(\.[^"?]*)/g)].map(
    ([, path]) => {
      const stem = posix.join(posix.dirname(file), path);
      const candidates = [".ts", ".tsx", "/index.ts", ""].map((ending) => stem + ending);
      return [file, candidates.find((candidate) => existsSync(`www/${candidate}`)) ?? stem];
    },
  ),
);

/** Removes edges that no cycle can contain, until only cycles are left. */
function cyclesAmong(edges) {
  const [sources, targets] = [0, 1].map((end) => new Set(edges.map((edge) => edge[end])));
  const left = edges.filter(([from, to]) => targets.has(from) && sources.has(to));
  return left.length === edges.length ? left : cyclesAmong(left);
}

test("a folder imports only from the layers below it", () => {
  const layer = (path) => LAYERS.indexOf(path.split("/")[0]);
  expect(imports).toContainEqual(["main.tsx", "app/app.ts"]);
  expect(files.filter((file) => layer(file) < 0)).toEqual([]);
  expect(imports.filter(([from, to]) => layer(to) > layer(from))).toEqual([]);
});

test("no files import each other, however indirectly", () => {
  expect(cyclesAmong(imports)).toEqual([]);
});

test("no folders import each other, so a feature's state knows nothing of its views", () => {
  const folders = imports.map((edge) => edge.map((path) => posix.dirname(path)));
  expect(cyclesAmong(folders.filter(([from, to]) => from !== to))).toEqual([]);
});
