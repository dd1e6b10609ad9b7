// Loads and re-exports the `lesson` wasm module, which holds the tutor. It is downloaded on demand.

import init from "../../bindings/pkg/lesson.js";
import wasmUrl from "../../bindings/pkg/lesson_bg.wasm?url";
import { loaderOf } from "./download";

/** Usable once `loadLessons` has resolved. */
export * from "../../bindings/pkg/lesson.js";

export const loadLessons = loaderOf(init, wasmUrl);
