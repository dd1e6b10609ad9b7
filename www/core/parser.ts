import init, { hindranceBetween, readAnyLink } from "../../bindings/pkg/entry.js";
import wasmUrl from "../../bindings/pkg/entry_bg.wasm?url";
import { loaderOf } from "./download";
import { variantRules } from "./variant-rules";

/** The part of the core that reads text. Usable once `loadParser` has resolved. */
export * from "../../bindings/pkg/entry.js";

const loadWasm = loaderOf(init, wasmUrl);

export async function loadParser(): Promise<void> {
  await loadWasm();
  variantRules.value ??= { readAnyLink, hindranceBetween };
}
