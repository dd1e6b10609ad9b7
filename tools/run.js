// The entry point of every npm script. It is plain JavaScript because it runs
// before any package is installed; the tasks themselves are in tasks.ts.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, "utf8")).packages : {};
}

/** @returns {boolean} */
function packagesAreCurrent() {
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) =>
      path === "" || optional || installed[path]?.version === version,
  );
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

// Packing runs `prepack`, but npm and Yarn 1 run only `prepare` to install from git. An install in
// a checkout runs `prepare` too, and needs no build. INIT_CWD, the folder where the user gave the
// command, tells the two apart. Where it is missing, we build.
const startedInCheckout = `${process.env.INIT_CWD}${sep}`.startsWith(process.cwd() + sep);
if (process.argv[2] === "prepare" && startedInCheckout) process.exit();

if (!packagesAreCurrent()) {
  // These flags override settings inherited from the command that started this script.
  const settings = "--include=dev --ignore-scripts --no-dry-run --no-global --no-audit --no-fund";
  // On Windows npm is a batch file, which only a shell can start.
  const { status } = spawnSync(`npm ci ${settings}`, { shell: true, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

const { register } = await import("tsx/esm/api");
register();
const { runTask } = await import("./tasks.ts");
await runTask(process.argv.slice(2));
