// Tests the browser compatibility check, on a small site written for each test.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { checkBrowsers } from "./check.ts";

const BROWSERS = ["Chrome 108", "Firefox 115", "Safari 16.4"];

function check(file: string, code: string, browsers = BROWSERS): string {
  const folder = mkdtempSync(join(tmpdir(), "slidepath-browsers-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, file), code);
  return checkBrowsers(folder, browsers);
}

test.each([
  ["a{--fill:color-mix(in oklab,red,blue)}", "color-mix() is not in Chrome 108\n"],
  ["a:has(b){color:red}", ":has is not in Firefox 115\n"],
  ["a{field-sizing:content}", "field-sizing is not in Chrome 108, Firefox 115, Safari 16.4"],
  ["a{grid-template-rows:subgrid}", "grid-template-rows: subgrid is not in Chrome 108\n"],
  ["a{height:2lh}", "lh is not in Chrome 108, Firefox 115\n"],
  ["@starting-style{a{opacity:0}}", "@starting-style is not in"],
  ["a{& b{color:red}}", "nesting is not in"],
])("the styles %s are refused", (css, fault) => {
  expect(() => check("site.css", css)).toThrow(fault);
});

test.each([
  ["a.toSorted()", ".toSorted is not in Chrome 108\n"],
  ["Promise.withResolvers()", "Promise.withResolvers is not in"],
  ["URL.canParse(a)", "URL.canParse is not in"],
  ["a.showPopover()", ".showPopover is not in"],
  ["new VideoDecoder(a)", "VideoDecoder is not in Firefox 115"],
  ["window.showOpenFilePicker()", "showOpenFilePicker is not in"],
])("the script %s is refused", (script, fault) => {
  expect(() => check("site.js", script)).toThrow(fault);
});

test("a feature passes from the version that added it", () => {
  const css = "a{color:color-mix(in oklab,red,blue)}";
  expect(() => check("site.css", css, ["Chrome 110"])).toThrow("color-mix()");
  expect(check("site.css", css, ["Chrome 111"])).toContain("nothing newer");
});

test("a feature that only the desktop edition has is refused", () => {
  expect(() => check("site.js", "new EyeDropper()", ["Chrome 111"])).toThrow("EyeDropper");
});

test("a method of Intl is not taken for a newer one of the same name", () => {
  expect(check("site.js", "new Intl.Locale(a).maximize()")).toContain("nothing newer");
});

test("the site's own members, and the listed exceptions, pass", () => {
  const script = "let a={toSorted(){}};a.toSorted();window.requestIdleCallback?.(a)";
  expect(check("site.js", script)).toContain("nothing newer");
});
