import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import config from "../../vite.config";
import { OLDEST_BROWSERS } from "../../www/platform/browsers";

/** The newest features that the page cannot do without, and the first Chrome, Firefox and Safari to have each, from MDN. */
const NEEDS = [
  ["svh", 108, 101, 15.4],
  [":has(", 105, 121, 15.4],
  ["cqw", 105, 110, 16],
  ["translate:", 104, 72, 14.1],
  ['type: "module"', 80, 114, 15],
  ["findLastIndex", 97, 104, 15.4],
  ["SIMD", 91, 89, 16.4],
];

const source = readdirSync("www", { recursive: true })
  .filter((path) => /\.(tsx?|css)$/.test(path) && !path.endsWith("browsers.ts"))
  .map((path) => readFileSync(`www/${path}`, "utf8"))
  .join("");

test("the oldest browsers named are the first with all that the page needs", () => {
  const used = NEEDS.filter(([feature]) => source.includes(feature));
  const first = (column) => Math.max(...used.map((need) => need[column]));
  expect(OLDEST_BROWSERS).toEqual([
    `Chrome ${first(1)}`,
    `Firefox ${first(2)}`,
    `Safari ${first(3)}`,
  ]);
  expect(config.build.target).toEqual([
    `chrome${first(1)}`,
    `firefox${first(2)}`,
    `safari${first(3)}`,
  ]);
});
