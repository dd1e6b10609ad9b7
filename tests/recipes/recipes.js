// Runs each code block of the recipes as it is written, in order, in one folder.
// It needs the command and the npm package built.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, test } from "node:test";

const PAGE = "docs/guides/command-line.md";

const folder = mkdtempSync(join(tmpdir(), "slidepath-recipes-"));
mkdirSync(join(folder, "node_modules"));
symlinkSync(resolve("."), join(folder, "node_modules/slidepath"), "junction");
after(() => rmSync(folder, { recursive: true }));

const commands = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug");
const env = { ...process.env, PATH: commands + delimiter + process.env.PATH };

/** Returns what a program prints on both of its streams. */
function outputOf(program, ...args) {
  const { stdout, stderr, error } = spawnSync(program, args, {
    cwd: folder,
    env,
    encoding: "utf8",
  });
  assert.ifError(error);
  return stdout + stderr;
}

/** Compares output with a text in which "…" stands for anything. */
function assertPrints(output, expected) {
  const parts = expected.split("…").map((part) => part.replace(/[^\w\s]/gu, "[$&]"));
  assert.match(output, new RegExp(`^${parts.join("[^]*")}$`, "u"));
}

/** Each line that prints has what it prints in a comment. */
function printedBy(code, comment) {
  const lines = code.split("\n").filter((line) => /^(console\.log|print)\(/.test(line));
  return lines.map((line) => `${line.split(comment)[1]}\n`).join("");
}

const RUNNERS = {
  console(code) {
    for (const exchange of code.split(/^\$ /m).slice(1)) {
      const [command, ...output] = exchange.split("\n");
      assertPrints(outputOf("sh", "-c", command), output.join("\n"));
    }
  },
  csv: (code, name) => writeFileSync(join(folder, name), code),
  js(code) {
    const output = outputOf(process.execPath, "--input-type=module", "-e", code);
    assert.equal(output, printedBy(code, " // "));
  },
  python(code) {
    assert.equal(outputOf(process.env.SLIDEPATH_PYTHON, "-c", code), printedBy(code, " # "));
  },
};

const blocks = [...readFileSync(PAGE, "utf8").matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```$/gm)];
assert.ok(blocks.length > 0);
for (const [, language, name, code] of blocks) {
  const lacksPandas = language === "python" && !process.env.SLIDEPATH_PYTHON;
  const skip = lacksPandas && "SLIDEPATH_PYTHON names no Python with pandas";
  test(`${language}: ${code.split("\n")[0]}`, { skip }, () => RUNNERS[language](code, name));
}
