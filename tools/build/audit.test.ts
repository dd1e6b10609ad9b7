import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { audit } from "./audit.ts";

/** Bytes that gzip cannot shrink. */
const noise = (outputLength) => createHash("shake256", { outputLength }).digest();

const PAGE = {
  "index.html": `<script type="module" src="./assets/main.js"></script>
    <link rel="stylesheet" href="./assets/main.css"><a href="https://example.org/">Source</a>`,
  "assets/main.css": "@font-face{src:url(./font.woff2?v=1)}",
  "assets/font.woff2": "",
  "assets/main.js": `import{a}from"./shared.js";new Worker(new URL("worker.js",import.meta.url));
    const svg="http://www.w3.org/2000/svg",later=()=>import("./later.js")`,
  "assets/shared.js": "",
  "assets/later.js": "",
  "assets/worker.js": "new URL(`core.wasm`,import.meta.url)",
  "assets/core.wasm": noise(100_000),
};

function auditWith(changes) {
  const files = Object.entries({ ...PAGE, ...changes });
  return audit(new Map(files.map(([path, contents]) => [path, Buffer.from(contents)])));
}

test("a site within the budget passes, with its weight", () => {
  expect(auditWith({})).toMatch(/fetches 100,\d{3} bytes gzipped, of 150,000/);
});

test.each(["shared.js", "font.woff2", "core.wasm"])("%s counts towards the budget", (file) => {
  expect(() => auditWith({ [`assets/${file}`]: noise(150_000) })).toThrow("of 150,000 allowed");
});

test("a chunk loaded on demand is free, unless the solver is behind one", () => {
  const later = { "assets/later.js": noise(150_000) };
  expect(auditWith(later)).toMatch("fetches 100,");
  const main = 'import("./worker.js");import("./later.js")';
  expect(() => auditWith({ ...later, "assets/main.js": main })).toThrow("fetches 250,");
});

test("a site whose wasm cannot be found is not passed as light", () => {
  expect(() => auditWith({ "assets/worker.js": "" })).toThrow("cannot be weighed");
});

test.each([
  ["other.html", '<link rel="stylesheet" href="https://example.org/a.css">', "example.org/a.css"],
  ["other.html", '<img src="/logo.png">', "loads /logo.png"],
  ["other.html", "<script>start()</script>", "inline script"],
  ["assets/main.css", '@import "//example.org/a.css";', "example.org/a.css"],
  ["assets/main.css", "a{background:url(https://example.org/a.png)}", "example.org/a.png"],
  ["assets/later.js", 'import("https://example.org/a.js")', "example.org/a.js"],
  ["assets/later.js", "fetch(`https://example.org/count`)", "example.org/count"],
  ["assets/later.js", 'fetch("data:application/wasm;base64,AGFzbQ==")', "data: address"],
])("%s is refused when it holds %s", (file, text, fault) => {
  expect(() => auditWith({ [file]: text })).toThrow(fault);
});
