// Checks that the browser can run the core, and loads the wasm module that the first screen needs.

import init from "../../bindings/pkg/rules.js";
import wasmUrl from "../../bindings/pkg/rules_bg.wasm?url";
import { loaderOf } from "./download";

export type MissingFeature = "webassembly" | "simd";

/** The smallest module that needs SIMD: `(module (func (param v128)))`, as a type alone. */
const SIMD_PROBE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0];

/** Returns the first required feature that this browser lacks, or undefined if it has them all. */
export function missingFeature(): MissingFeature | undefined {
  if (typeof WebAssembly !== "object") return "webassembly";
  return WebAssembly.validate(new Uint8Array(SIMD_PROBE)) ? undefined : "simd";
}

export const loadCore = loaderOf(init, wasmUrl);
