// What each npm script does.

import { run, runTool, TaskError } from "./commands.ts";
import { buildLibrary } from "./package.ts";
import { requireRust, runComponent, wasmLibrary } from "./rust.ts";
import { requestedPort, serve } from "./serve.ts";
import { buildSite, SITE_FOLDER } from "./site.ts";
import { buildPageWasm, buildWasm } from "./wasm.ts";

type Task = (args: string[]) => void | Promise<void>;

/** Needs the wasm built, since the page's types come from its bindings. */
function lint(): void {
  const denyWarnings = ["--", "-D", "warnings"];
  runComponent("fmt", ["--all", "--check"]);
  runTool("biome", ["check", "--error-on-warnings"]);
  runTool("tsc", []);
  runComponent("clippy", ["--workspace", "--all-targets", ...denyWarnings]);
  const otherModules = "--features=wasm-entry,wasm-package";
  runComponent("clippy", [...wasmLibrary("slidepath"), otherModules, ...denyWarnings]);
  runComponent("clippy", [...wasmLibrary("bench"), ...denyWarnings]);
}

function format(): void {
  runComponent("fmt", ["--all"]);
  // Sorting imports can call for blank lines only once the code is laid out.
  runTool("biome", ["format", "--write"]);
  runTool("biome", ["check", "--write", "--linter-enabled=false"]);
}

function testPage(args: string[]): void {
  runTool("vitest", ["run", ...args]);
}

async function testBrowser(args: string[]): Promise<void> {
  // Playwright is slow to load, and no other task needs it.
  const { ensureBrowser } = await import("./browser.ts");
  ensureBrowser();
  await buildSite();
  runTool("playwright", ["test", ...args]);
}

/** The other pins in tests/compat run with the Rust tests and the browser tests. */
async function testCompat(): Promise<void> {
  await buildPackage();
  runTool("tsc", ["--project", "tests/compat"]);
  run(process.execPath, ["--test", "tests/compat/npm.js"]);
}

async function test(): Promise<void> {
  lint();
  run("cargo", ["test"]);
  testPage([]);
  await testCompat();
  await testBrowser([]);
}

async function start(): Promise<void> {
  const port = requestedPort();
  buildPageWasm();
  await buildSite();
  const { url } = await serve(SITE_FOLDER, port);
  console.log(`\nSlidepath is at ${url} (Ctrl+C stops it)`);
}

async function buildPackage(): Promise<void> {
  await buildLibrary();
  buildPageWasm();
  await buildSite();
}

async function testRelease(args: string[]): Promise<void> {
  const { ensureFirefox } = await import("./browser.ts");
  ensureFirefox();
  runTool("vitest", ["run", "--config=tests/release/vitest.config.ts", ...args]);
}

function bench(names: string[]): void {
  buildWasm("bench");
  run("cargo", ["build", "--release"]);
  const native = ["--release", "--package=slidepath-bench", "--example=bench"];
  run("cargo", ["run", ...native, "--", ...names]);
  run(process.execPath, ["--import", "tsx", "benches/wasm.ts", ...names]);
}

function afterWasm(task: Task): Task {
  return (args) => {
    buildPageWasm();
    return task(args);
  };
}

const TASKS: Record<string, Task> = {
  start,
  build: afterWasm(buildSite),
  wasm: buildPageWasm,
  test: afterWasm(test),
  "test:page": afterWasm(testPage),
  "test:browser": afterWasm(testBrowser),
  "test:compat": testCompat,
  "test:release": testRelease,
  prepare: buildPackage,
  lint: afterWasm(lint),
  format,
  bench,
};

export async function runTask([name = "", ...args]: string[]): Promise<void> {
  try {
    const task = TASKS[name];
    if (!task) throw new TaskError(`no task is named "${name}"; \`npm run\` lists them`);
    requireRust();
    await task(args);
  } catch (error) {
    if (!(error instanceof TaskError)) throw error;
    console.error(`\nerror: ${error.message}`);
    process.exitCode = 1;
  }
}
