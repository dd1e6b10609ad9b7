// What each npm script does.

import { readPort, serve } from "../package/server.ts";
import { run, runSideBySide, runTool, TaskError } from "./build/commands.ts";
import { buildLibrary } from "./build/package.ts";
import { ensureWasmTarget, requireRust, runComponent, WASM_TARGET } from "./build/rust.ts";
import { buildSite, SITE_FOLDER } from "./build/site.ts";
import { buildBenchmarks, buildBindings } from "./build/wasm.ts";

type Task = (args: string[]) => void | Promise<void>;

function lintRust(): void {
  const denyWarnings = ["--", "-D", "warnings"];
  runComponent("fmt", ["--all", "--check"]);
  runComponent("clippy", ["--workspace", "--all-targets", ...denyWarnings]);
  const wasmCrates = ["--package=slidepath-bindings", "--package=slidepath-bench", "--examples"];
  runComponent("clippy", [...wasmCrates, `--target=${WASM_TARGET}`, ...denyWarnings]);
}

/** Needs the wasm built, since the page's types come from its bindings. */
function lintPage(): void {
  runTool("biome", ["check", "--error-on-warnings"]);
  runTool("tsc", []);
}

function lint(): void {
  lintPage();
  lintRust();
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

/** Needs the site built. */
async function runBrowserTests(args: string[]): Promise<void> {
  // Playwright is slow to load, and no other task needs it.
  const { ensureBrowser } = await import("./test/browser.ts");
  ensureBrowser();
  runTool("playwright", ["test", ...args]);
}

async function testBrowser(args: string[]): Promise<void> {
  await buildSite();
  await runBrowserTests(args);
}

/** The other pins in tests/compat run with the Rust tests and the browser tests. */
async function testCompat(): Promise<void> {
  await buildPackage();
  runTool("tsc", ["--project", "tests/compat"]);
  run(process.execPath, ["--test", "tests/compat/npm.js"]);
}

function testRust(): void {
  // The tests on published boards are marked as ignored, so that without them they show as skipped.
  run("cargo", ["test", "--", ...(process.env.SLIDEPATH_DATA ? ["--include-ignored"] : [])]);
  lintRust();
}

/** Builds the wasm, the package and the site once each, and runs every check that needs them. */
async function testWeb(): Promise<void> {
  await testCompat();
  lintPage();
  testPage([]);
  const { checkBrowsers } = await import("./browsers/check.ts");
  console.log(checkBrowsers(SITE_FOLDER));
  await runBrowserTests([]);
}

/** The two halves share no build, so they run side by side. Each has steps that use only one core. */
async function test(): Promise<void> {
  // Two installers must not run rustup at once.
  ensureWasmTarget();
  await runSideBySide(["test:rust", "test:web"]);
  run(process.execPath, ["--test", "tests/recipes/recipes.js"]);
}

/** Runs a step of serving, whose failures are a bad or busy port and so need no stack trace. */
async function serving<T>(step: () => T | Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    throw new TaskError(`could not serve the page: ${(error as Error).message}`);
  }
}

async function start(): Promise<void> {
  const port = await serving(() => readPort(process.env.PORT));
  buildBindings();
  await buildSite();
  const { url } = await serving(() => serve(SITE_FOLDER, port));
  console.log(`\nSlidepath is at ${url} (Ctrl+C stops it)`);
}

async function buildPackage(): Promise<void> {
  buildBindings();
  await buildLibrary();
  await buildSite();
}

async function testRelease(args: string[]): Promise<void> {
  const { ensureFirefox, ensureWebKit } = await import("./test/browser.ts");
  ensureFirefox();
  ensureWebKit();
  buildBindings();
  await buildSite();
  runTool("vitest", ["run", "--config=tests/release/vitest.config.ts", ...args]);
}

async function benchPage(script: string): Promise<void> {
  const { ensureBrowser } = await import("./test/browser.ts");
  ensureBrowser();
  buildBindings();
  await buildSite();
  run(process.execPath, ["--import", "tsx", `tools/bench/${script}.ts`]);
}

async function bench(names: string[]): Promise<void> {
  for (const name of ["page", "watching"]) {
    if (names.length === 0 || names.includes(name)) await benchPage(name);
  }
  if (names.join() === "page") return;
  buildBenchmarks();
  run("cargo", ["build", "--release"]);
  const native = ["--release", "--package=slidepath-bench"];
  run("cargo", ["run", ...native, "--", ...names]);
  run(process.execPath, ["--import", "tsx", "tools/bench/wasm.ts", ...names]);
}

function afterWasm(task: Task): Task {
  return (args) => {
    buildBindings();
    return task(args);
  };
}

const TASKS: Record<string, Task> = {
  start,
  build: afterWasm(buildSite),
  wasm: buildBindings,
  test,
  "test:rust": testRust,
  "test:web": testWeb,
  "test:page": afterWasm(testPage),
  "test:browser": afterWasm(testBrowser),
  "test:compat": testCompat,
  "test:release": testRelease,
  prepack: buildPackage,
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
