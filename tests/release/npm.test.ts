// Installs the npm package outside the checkout, and tests it as a user would.

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { copyFolder } from "../../tools/build/files";
import { useFirefox } from "./firefox";
import { testLibrary } from "./library";
import { CHECKOUT, GIT_URL, run, SHARED_BUILDS, scratchFolder } from "./outside";
import { testWebCommand } from "./web";

const open = useFirefox();

async function pack() {
  await run(CHECKOUT, ["npm", "pack", "--pack-destination", tarballs]);
  return join(tarballs, readdirSync(tarballs)[0]);
}

const tarballs = scratchFolder();

describe.each([
  ["npm pack", pack],
  ["a git URL", () => `git+${GIT_URL}`],
])("the npm package from %s", (_, source) => {
  const project = scratchFolder();
  const installed = join(project, "node_modules/slidepath");
  beforeAll(async () => {
    copyFolder("tests/release/user", project);
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    const install = ["npm", "install", "--no-audit", "--allow-git=root", await source()];
    await run(project, install, SHARED_BUILDS);
  });

  test("is small, has no dependencies, and names none of the builder's folders", () => {
    const packages = readdirSync(join(project, "node_modules"));
    expect(packages.filter((name) => !name.startsWith("."))).toEqual(["slidepath"]);
    expect(readdirSync(installed).join(" ")).toBe(
      "LICENSE-APACHE LICENSE-MIT README.md dist lib package.json",
    );
    const paths = readdirSync(installed, { recursive: true }).map((path) => join(installed, path));
    const files = paths.filter((path) => statSync(path).isFile());
    const all = Buffer.concat(files.map((path) => readFileSync(path)));
    expect(all.length).toBeLessThan(6_000_000);
    expect([CHECKOUT, "git-clone", "/.cargo/"].filter((name) => all.includes(name))).toEqual([]);
  });

  test("carries the licences of what it bundles", () => {
    const notices = readFileSync(join(installed, "lib/THIRD-PARTY-LICENSES.md"), "utf8");
    expect(notices).toMatch(/## sirv .*MIT.*Copyright \(c\) Luke Edwards/s);
  });

  testLibrary(project, open);
  testWebCommand(project, open);
});
