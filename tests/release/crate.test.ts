// Packages and installs the Rust crate, and uses it as a command and as a library.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { CHECKOUT, GIT_URL, HARDEST, run, SHARED_BUILDS, scratchFolder } from "./outside";

/** The pictures that the help's examples name. A picture's format is told from its bytes. */
const EXAMPLE_PICTURES = {
  "screenshot.png": "docs/images/screenshot.png",
  "scrambled.jpg": "tests/compat/stored/scrambled.png",
  "whole.jpg": "tests/compat/stored/finished.png",
};

const home = scratchFolder();
const crate = join(home, "crate");
const cargo = (cwd, ...args) => run(cwd, ["cargo", ...args], SHARED_BUILDS);

beforeAll(async () => {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  await cargo(CHECKOUT, "package", "--package=slidepath", "--allow-dirty", "--no-verify");
  const packed = join(SHARED_BUILDS.CARGO_TARGET_DIR, `package/slidepath-${version}.crate`);
  mkdirSync(crate);
  // Without fresh times on the files, cargo could take an earlier build for this one.
  await run(crate, ["tar", "-xmzf", packed, "--strip-components=1"]);
});

test("the packaged crate holds only the source, the README and the licences", () => {
  const ours = readdirSync(crate).filter((name) => !/^(Cargo\.|\.cargo_vcs)/.test(name));
  expect(ours).toEqual(["LICENSE-APACHE", "LICENSE-MIT", "README.md", "src"]);
});

describe.each([
  ["the packaged crate", ["--path", crate]],
  ["a git URL and the crate's name", ["--git", GIT_URL, "slidepath"]],
])("cargo install from %s", (_, source) => {
  const root = scratchFolder();
  const PATH = join(root, "bin") + delimiter + process.env.PATH;
  const shell = (line) => run(root, ["bash", "-e", "-o", "pipefail", "-c", line], { PATH });
  beforeAll(async () => {
    await cargo(root, "install", "--root", root, ...source);
    for (const [name, file] of Object.entries(EXAMPLE_PICTURES)) {
      copyFileSync(file, join(root, name));
    }
  });

  test("gives one command, which solves a board", async () => {
    expect(readdirSync(join(root, "bin"))).toEqual(["slidepath"]);
    const answer = JSON.parse(await shell(`slidepath solve --json --board '${HARDEST}'`));
    expect(answer).toMatchObject({ status: "solved", length: 31, shortest: true });
  });

  test.each(["", "solve", "check", "scramble", "judge", "table"])(
    "the examples in `slidepath %s --help` run",
    async (command) => {
      const [, examples] = (await shell(`slidepath ${command} --help`)).split("\nExamples:\n");
      expect(examples).toContain(`slidepath ${command}`);
      expect(await shell(examples)).not.toBe("");
    },
  );

  test("bash completes its options", async () => {
    const offered = await shell(`
      source <(slidepath completions bash)
      COMP_WORDS=(slidepath solve --ti) COMP_CWORD=2
      _slidepath slidepath --ti solve
      echo "\${COMPREPLY[@]}"`);
    expect(offered).toBe("--time-limit\n");
  });
});

describe("the library without default features", () => {
  const user = scratchFolder();
  beforeAll(async () => {
    await cargo(user, "init", "--name=user", "--vcs=none");
    await cargo(user, "add", "--path", crate, "--no-default-features");
  });

  test("needs nothing of the command line or the browser", async () => {
    const tree = await cargo(user, "tree", "--edges=normal", "--target=all");
    expect(tree).toContain("thiserror");
    expect(tree).not.toMatch(/clap|indicatif|rayon|image|tsify|wasm-bindgen|js-sys|web-sys/);
  });

  test("solves a board", async () => {
    writeFileSync(join(user, "src/main.rs"), readFileSync("tests/release/user/main.rs"));
    expect(await cargo(user, "run", "--release", "--", HARDEST)).toBe("31 true\n");
  });
});
