// Builds the wasm modules: compiles them with cargo, generates their JavaScript with wasm-bindgen,
// and optimises them with wasm-opt. The last two steps are skipped if a hash of their inputs is
// unchanged.

import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { outputOf, run, runTool } from "./commands.ts";
import { copyFolder } from "./files.ts";
import { ensureWasmTarget, WASM_TARGET } from "./rust.ts";

/** Wasm modules that one cargo command builds: the crate's examples of those names. */
interface Group {
  crate: string;
  profile: "wasm" | "wasm-small";
  modules: string[];
  folder: string;
}

const BINDINGS = { crate: "slidepath-bindings", folder: "bindings/pkg" };

export function buildBindings(): void {
  build({ ...BINDINGS, profile: "wasm-small", modules: ["rules", "entry", "lesson"] });
  build({ ...BINDINGS, profile: "wasm", modules: ["search", "pictures"] });
}

export function buildBenchmarks(): void {
  build({
    crate: "slidepath-bench",
    profile: "wasm",
    modules: ["bench_wasm"],
    folder: "target/bench-pkg",
  });
}

const BINDGEN = ["--package=slidepath-bindgen", "--profile=bindgen"];

const OUTPUT_ENDINGS = [".js", ".d.ts", "_bg.wasm"];
const STAMP_ENDING = ".inputs.sha256";

/** The files that affect the output besides the compiled module. A change forces a rebuild. */
const RECIPE = [
  "tools/build/wasm.ts",
  "tools/bindgen/main.rs",
  "node_modules/binaryen/package.json",
];

/** The wasm features that rustc uses. Enabling more for wasm-opt could break Safari 16.4. */
const WASM_FEATURES = [
  "simd",
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];

/** Writes an optimised module and its bindings. A failure leaves the old ones as they were. */
function bind(compiled: string, name: string, folder: string): void {
  const stamp = digest([compiled, ...RECIPE]);
  if (isCurrent(join(folder, name), stamp)) return;

  const staging = mkdtempSync(join(tmpdir(), "slidepath-wasm-"));
  try {
    run("cargo", ["run", ...BINDGEN, "--", compiled, staging, name]);
    optimise(join(staging, `${name}_bg.wasm`));
    copyFolder(staging, folder);
    writeFileSync(join(folder, name + STAMP_ENDING), stamp);
  } finally {
    rmSync(staging, { recursive: true });
  }
}

function build({ crate, profile, modules, folder }: Group): void {
  ensureWasmTarget();
  // Cargo adds these flags to those in .cargo/config.toml, but RUSTFLAGS would replace both.
  const flags = `target.${WASM_TARGET}.rustflags=${JSON.stringify(pathRemappings())}`;
  const env = { ...process.env, RUSTFLAGS: undefined, CARGO_ENCODED_RUSTFLAGS: undefined };
  const targets = [`--package=${crate}`, ...modules.map((name) => `--example=${name}`)];
  const settings = [`--target=${WASM_TARGET}`, `--profile=${profile}`, "--config", flags];
  run("cargo", ["build", ...targets, ...settings], env);

  const metadata = JSON.parse(outputOf("cargo", ["metadata", "--no-deps", "--format-version=1"]));
  const output = join(metadata.target_directory, WASM_TARGET, profile, "examples");
  for (const name of modules) bind(join(output, `${name}.wasm`), name, folder);
}

/**
 * Returns rustc flags that shorten the source paths in panic messages. Full paths would publish the
 * names of the builder's folders.
 */
function pathRemappings(): string[] {
  const folders = {
    cargo: process.env.CARGO_HOME ?? join(homedir(), ".cargo"),
    rust: outputOf("rustc", ["--print", "sysroot"]),
  };
  return Object.entries(folders).map(([name, path]) => `--remap-path-prefix=${path}=${name}`);
}

function optimise(module: string): void {
  const features = WASM_FEATURES.map((feature) => `--enable-${feature}`);
  runTool("wasm-opt", ["-O3", "--strip-producers", ...features, module, "--output", module]);
}

function digest(files: string[]): string {
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest("hex");
}

function isCurrent(stem: string, stamp: string): boolean {
  const complete = [...OUTPUT_ENDINGS, STAMP_ENDING].every((ending) => existsSync(stem + ending));
  return complete && readFileSync(stem + STAMP_ENDING, "utf8") === stamp;
}
