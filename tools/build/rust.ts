// Checks that Rust is installed, and adds the wasm target, rustfmt and clippy when they are needed.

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
