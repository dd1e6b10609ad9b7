// Loads and re-exports the `entry` wasm module, which is downloaded on demand. It parses boards and
// answers, holds the rules of variants, and diagnoses unsolvable boards.

import init, { hindranceBetween, readAnyLink } from "../../bindings/pkg/entry.js";
import wasmUrl from "../../bindings/pkg/entry_bg.wasm?url";
import { loaderOf } from "./download";
import { variantRules } from "./variant-rules";

/** Usable once `loadParser` has resolved. */
export * from "../../bindings/pkg/entry.js";

const loadWasm = loaderOf(init, wasmUrl);

/** Downloads and starts the module, and sets `variantRules`. */
export async function loadParser(): Promise<void> {
  await loadWasm();
  variantRules.value ??= { readAnyLink, hindranceBetween };
}
