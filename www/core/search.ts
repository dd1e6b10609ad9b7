import init from "../../bindings/pkg/search.js";
import wasmUrl from "../../bindings/pkg/search_bg.wasm?url";
import { loaderOf } from "./download";

/** The searches and the coach, for a worker. Usable once `loadSearch` has resolved. */
export * from "../../bindings/pkg/search.js";

export const loadSearch = loaderOf(init, wasmUrl);
