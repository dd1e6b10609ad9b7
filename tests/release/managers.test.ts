// Each package manager runs different scripts to pack a package and to install one from git.
// These tests use a clone whose build only writes two files; npm.test.ts tries the real build.

import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { attempt, GIT_URL, run, scratchFolder } from "./outside";

const BUILT = ["dist/index.html", "lib/index.js"];

const QUICK_BUILD = `
  import { mkdirSync, writeFileSync } from "node:fs";
  export function runTask() {
    for (const file of ${JSON.stringify(BUILT)}) {
      mkdirSync(file.split("/")[0], { recursive: true });
      writeFileSync(file, "");
    }
  }`;

/** npm 12 needs a newer Node than this project does. */
const MANAGERS = {
  dependencies: { node: "24", npm: "12", pnpm: "12", yarn: "1" },
  allowScripts: { node: true, pnpm: true },
};

const [managers, origin] = [scratchFolder(), scratchFolder()];
const url = `git+${pathToFileURL(origin)}`;
const env = { PATH: join(managers, "node_modules/.bin") + delimiter + process.env.PATH };
const builtIn = (folder) => BUILT.filter((file) => existsSync(join(folder, file)));
let commit = "";

beforeAll(async () => {
  writeFileSync(join(managers, "package.json"), JSON.stringify(MANAGERS));
  await run(managers, ["npm", "install", "--no-audit"]);
  // Yarn has a default registry of its own.
  env.YARN_REGISTRY = (await run(managers, ["npm", "config", "get", "registry"])).trim();

  await run(origin, ["git", "clone", GIT_URL, "."]);
  // Given a file: URL, Yarn would take the remote's HEAD for this clone's.
  await run(origin, ["git", "remote", "remove", "origin"]);
  writeFileSync(join(origin, "tools/tasks.ts"), QUICK_BUILD);
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.org"];
  await run(origin, ["git", ...author, "commit", "--all", "--message=Build quickly"]);
  commit = (await run(origin, ["git", "rev-parse", "HEAD"])).trim();
});

test("npm 12 refuses a git URL without --allow-git", async () => {
  const { status, err } = await attempt(origin, ["npm", "install", "--dry-run", url], env);
  expect([status, err]).toEqual([1, expect.stringContaining("EALLOWGIT")]);
});

describe.each([
  ["npm", ["install", "--allow-git=root"]],
  ["pnpm", ["add"]],
  ["yarn", ["add"]],
])("%s", (manager, add) => {
  const [checkout, project] = [scratchFolder(), scratchFolder()];

  test("builds nothing to install in a checkout, and everything to pack it", async () => {
    await run(checkout, ["git", "clone", origin, "."]);
    await run(checkout, [manager, "install"], env);
    expect(builtIn(checkout)).toEqual([]);

    await run(checkout, [manager, "pack"], env);
    const tarball = readdirSync(checkout).find((name) => name.endsWith(".tgz"));
    const packed = await run(checkout, ["tar", "-tzf", tarball]);
    for (const file of BUILT) expect(packed).toContain(`package/${file}`);
  });

  test("installs a whole package from a git URL", async () => {
    writeFileSync(join(project, "package.json"), "{}");
    const allowed = `allowBuilds: { "slidepath@${url}#${commit}": true }`;
    if (manager === "pnpm") writeFileSync(join(project, "pnpm-workspace.yaml"), allowed);
    await run(project, [manager, ...add, url], env);
    expect(builtIn(join(project, "node_modules/slidepath"))).toEqual(BUILT);
  });
});
