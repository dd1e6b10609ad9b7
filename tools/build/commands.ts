// Helpers that run other programs for the npm scripts, and report failures as `TaskError`.

import { type SpawnSyncOptions, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";

/** An expected failure, which is reported by its message alone, with no stack trace. */
export class TaskError extends Error {}

function runToEnd(program: string, args: string[], options: SpawnSyncOptions): string {
  const { error, status, signal, stdout } = spawnSync(program, args, options);
  if (error) throw new TaskError(`could not start ${program}: ${error.message}`);
  if (status !== 0) {
    const command = [basename(program), ...args].join(" ");
    throw new TaskError(`\`${command}\` ended with ${signal ?? `status ${status}`}`);
  }
  return String(stdout ?? "").trim();
}

/** Runs a program on this terminal, and throws unless it succeeds. */
export function run(program: string, args: string[], env = process.env): void {
  runToEnd(program, args, { stdio: "inherit", env });
}

/** Runs a program and returns what it printed. */
export function outputOf(program: string, args: string[]): string {
  return runToEnd(program, args, { stdio: ["ignore", "pipe", "inherit"] });
}

/** Runs npm scripts at the same time, with each line of output labelled. Throws if any fails. */
export async function runSideBySide(tasks: string[]): Promise<void> {
  const failed: string[] = [];
  async function runLabelled(task: string): Promise<void> {
    const child = spawn(process.execPath, ["tools/run.js", task]);
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on("line", (line) => console.log(`${task} | ${line}`));
    }
    const [status] = await once(child, "close");
    if (status !== 0) failed.push(task);
  }
  await Promise.all(tasks.map(runLabelled));
  if (failed.length > 0) throw new TaskError(`${failed.join(" and ")} failed: see its lines above`);
}

export function succeeds(program: string, args: string[]): boolean {
  return spawnSync(program, args, { stdio: "ignore" }).status === 0;
}

const TOOL_PACKAGES = {
  biome: "@biomejs/biome",
  playwright: "@playwright/test",
  tsc: "typescript",
  vitest: "vitest",
  "wasm-opt": "binaryen",
};

/** Runs an npm package's command without its launcher, which on Windows would need a shell. */
export function runTool(tool: keyof typeof TOOL_PACKAGES, args: string[]): void {
  const folder = join("node_modules", TOOL_PACKAGES[tool]);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  run(process.execPath, [join(folder, bin[tool]), ...args]);
}
