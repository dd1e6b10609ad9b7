import init from "../../bindings/pkg/lesson.js";
import wasmUrl from "../../bindings/pkg/lesson_bg.wasm?url";
import { loaderOf } from "./download";

/** The part of the core that teaches. Usable once `loadLessons` has resolved. */
export * from "../../bindings/pkg/lesson.js";

export const loadLessons = loaderOf(init, wasmUrl);
