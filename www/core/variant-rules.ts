// Holds the functions that parse a variant's link and check whether a variant is solvable. They are
// downloaded with the text parser (the `entry` wasm module). Only that module can create a variant,
// so code that has a variant can assume that these functions are loaded.

import { signal } from "@preact/signals";
import type * as Parser from "../../bindings/pkg/entry.js";

/** Set by `loadParser`. */
export const variantRules = signal<Pick<typeof Parser, "readAnyLink" | "hindranceBetween">>();
