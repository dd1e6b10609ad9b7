// Checks the page's Content-Security-Policy.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

// The browser enforces this policy, and every browser test fails on a breach of it.
test("the page's policy allows no other host, no inline script and no data: address", () => {
  const html = readFileSync("index.html", "utf8");
  const [, policy] = html.match(/http-equiv="Content-Security-Policy"\s+content="([^"]*)"/);
  const directives = policy.split(";").map((directive) => directive.trim().split(/\s+/));
  expect(directives).toContainEqual(["default-src", "'none'"]);
  const sources = new Set(directives.flatMap(([, ...sources]) => sources));
  expect(sources).toEqual(new Set(["'none'", "'self'", "'wasm-unsafe-eval'", "blob:"]));
});
