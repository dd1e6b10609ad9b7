// Loads and re-exports the `pictures` wasm module, which reads boards from pictures and video
// frames. It runs in the picture worker (pictures/worker.ts).

import init from "../../bindings/pkg/pictures.js";
import wasmUrl from "../../bindings/pkg/pictures_bg.wasm?url";
import { loaderOf } from "./download";

/** Usable once `loadPictures` has resolved. */
export * from "../../bindings/pkg/pictures.js";

export const loadPictures = loaderOf(init, wasmUrl);
