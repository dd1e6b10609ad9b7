// The entry point of every npm script. It is plain JavaScript because it runs
// before any package is installed; the tasks themselves are in tasks.ts.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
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

// npm runs `prepare` after every install in a checkout too, where there is nothing to prepare.
// It sets this variable only when it makes a package: to pack it, or to install it elsewhere.
if (process.argv[2] === "prepare" && !process.env.npm_package_resolved) process.exit();

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

if (!packagesAreCurrent()) {
  // The npm that started this script hands down its settings, so some are set back.
  const settings = "--include=dev --ignore-scripts --no-dry-run --no-global --no-audit --no-fund";
  // On Windows npm is a batch file, which only a shell can start.
  const { status } = spawnSync(`npm ci ${settings}`, { shell: true, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

const { register } = await import("tsx/esm/api");
register();
const { runTask } = await import("./tasks.ts");
await runTask(process.argv.slice(2));
