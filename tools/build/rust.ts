import { existsSync } from "node:fs";
import { outputOf, run, succeeds, TaskError } from "./commands.ts";

export const WASM_TARGET = "wasm32-unknown-unknown";

export function requireRust(): void {
  if (!succeeds("cargo", ["--version"])) {
    throw new TaskError("cargo does not run here: install Rust from https://rustup.rs");
  }
}

export function ensureWasmTarget(): void {
  const libraries = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (!existsSync(libraries)) run("rustup", ["target", "add", WASM_TARGET]);
}

const COMPONENTS = { fmt: "rustfmt", clippy: "clippy" };

/** Runs a cargo command that a minimal rustup profile leaves out, adding it if need be. */
export function runComponent(command: keyof typeof COMPONENTS, args: string[]): void {
  if (!succeeds("cargo", [command, "--version"])) {
    run("rustup", ["component", "add", COMPONENTS[command]]);
  }
  run("cargo", [command, ...args]);
}

const CORE = ["--package=slidepath", "--no-default-features"];

/** Each wasm module: the crate that it is built from, how, and where it goes. */
export const WASM_MODULES = {
  slidepath: {
    library: "slidepath",
    selection: [...CORE, "--features=wasm-solver"],
    profile: "wasm",
    folder: "www/pkg",
  },
  entry: {
    library: "slidepath",
    selection: [...CORE, "--features=wasm-entry"],
    profile: "wasm-entry",
    folder: "www/pkg",
  },
  // It is seldom built, so it shares a profile, and with it the compiled dependencies.
  package: {
    library: "slidepath",
    selection: [...CORE, "--features=wasm-package"],
    profile: "wasm",
    folder: "target/package-pkg",
  },
  bench: {
    library: "slidepath_bench",
    selection: ["--package=slidepath-bench"],
    profile: "wasm",
    folder: "target/bench-pkg",
  },
};

export type WasmModule = keyof typeof WASM_MODULES;

export function wasmLibrary(name: WasmModule): string[] {
  return ["--lib", "--target", WASM_TARGET, ...WASM_MODULES[name].selection];
}
