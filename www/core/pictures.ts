import init from "../../bindings/pkg/pictures.js";
import wasmUrl from "../../bindings/pkg/pictures_bg.wasm?url";
import { loaderOf } from "./download";

/** The part of the core that reads pictures, for a worker. Usable once `loadPictures` has resolved. */
export * from "../../bindings/pkg/pictures.js";

export const loadPictures = loaderOf(init, wasmUrl);
