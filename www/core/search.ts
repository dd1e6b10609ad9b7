// Loads and re-exports the `search` wasm module, which holds the searches and the coach. It runs in
// the solver's worker (engine/worker.ts).

import init from "../../bindings/pkg/search.js";
import wasmUrl from "../../bindings/pkg/search_bg.wasm?url";
import { loaderOf } from "./download";

/** Usable once `loadSearch` has resolved. */
export * from "../../bindings/pkg/search.js";

export const loadSearch = loaderOf(init, wasmUrl);
