import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { outputOf, run, runTool } from "./commands.ts";
import { copyFolder } from "./files.ts";
import {
  ensureWasmTarget,
  WASM_MODULES,
  WASM_TARGET,
  type WasmModule,
  wasmLibrary,
} from "./rust.ts";

const OUTPUT_ENDINGS = [".js", ".d.ts", "_bg.wasm"];
const STAMP_ENDING = ".inputs.sha256";

/** Besides the compiled module, these files decide what the package holds. */
const RECIPE = [
  "tools/build/wasm.ts",
  "tools/bindgen/main.rs",
  "node_modules/binaryen/package.json",
];

/** What rustc emits. Allowing wasm-opt more could shut out Safari 16.4. */
const WASM_FEATURES = [
  "simd",
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];

export function buildPageWasm(): void {
  buildWasm("slidepath");
  buildWasm("entry");
}

/** Builds an optimised module and its bindings. A failure leaves the old ones as they were. */
export function buildWasm(name: WasmModule): void {
  const { folder } = WASM_MODULES[name];
  const compiled = compile(name);
  const stamp = digest([compiled, ...RECIPE]);
  if (isCurrent(join(folder, name), stamp)) return;

  const staging = mkdtempSync(join(tmpdir(), "slidepath-wasm-"));
  try {
    const bindgen = [
      "run",
      "--package=slidepath-bindgen",
      "--example=bindgen",
      "--profile=bindgen",
    ];
    run("cargo", [...bindgen, "--", compiled, staging, name]);
    optimise(join(staging, `${name}_bg.wasm`));
    copyFolder(staging, folder);
    writeFileSync(join(folder, name + STAMP_ENDING), stamp);
  } finally {
    rmSync(staging, { recursive: true });
  }
}

/** Returns the path of the module that cargo made. */
function compile(name: WasmModule): string {
  const { library, profile } = WASM_MODULES[name];
  ensureWasmTarget();
  // Cargo adds these flags to those in .cargo/config.toml, but RUSTFLAGS would replace both.
  const flags = `target.${WASM_TARGET}.rustflags=${JSON.stringify(pathRemappings())}`;
  const env = { ...process.env, RUSTFLAGS: undefined, CARGO_ENCODED_RUSTFLAGS: undefined };
  const build = ["build", "--profile", profile, "--config", flags];
  run("cargo", [...build, ...wasmLibrary(name)], env);

  const metadata = JSON.parse(outputOf("cargo", ["metadata", "--no-deps", "--format-version=1"]));
  return join(metadata.target_directory, WASM_TARGET, profile, `${library}.wasm`);
}

/** Panic messages name dependencies' files in full, which would publish the builder's folders. */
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
