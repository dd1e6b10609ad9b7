import init from "../../bindings/pkg/entry.js";
import wasmUrl from "../../bindings/pkg/entry_bg.wasm?url";
import { loaderOf } from "./download";

/** The part of the core that reads text. Usable once `loadReader` has resolved. */
export * from "../../bindings/pkg/entry.js";

export const loadReader = loaderOf(init, wasmUrl);
