// Runs commands as a user would, in folders outside the checkout.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { afterAll } from "vitest";

export const CHECKOUT = process.cwd();

/** Installing from here takes the last commit, without any uncommitted changes. */
export const GIT_URL = pathToFileURL(CHECKOUT).href;

export const HARDEST = "8 6 7/2 5 4/3 0 1";

/** Builds made outside share a folder, so that dependencies are compiled only once. */
export const SHARED_BUILDS = { CARGO_TARGET_DIR: join(CHECKOUT, "target/release-tests") };

/** The environment without the variables that `npm run` and Vitest add. */
export const USERS_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|NODE_ENV$|INIT_CWD$|VITEST|PORT$)/.test(name),
  ),
);

/** A new folder, which lasts until the end of the suite. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "slidepath-release-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

export async function attempt(cwd, [program, ...args], env = {}) {
  const stdio = ["ignore", "pipe", "pipe"];
  const child = spawn(program, args, { cwd, env: { ...USERS_ENV, ...env }, stdio });
  const ended = [text(child.stdout), text(child.stderr), once(child, "close")];
  const [out, err, [status]] = await Promise.all(ended);
  return { status, out, err };
}

/** Returns what the command printed, and throws unless it succeeds. */
export async function run(cwd, command, env = {}) {
  const { status, out, err } = await attempt(cwd, command, env);
  if (status !== 0) throw new Error(`${command.join(" ")} gave ${status}\n${out}${err}`);
  return out;
}
