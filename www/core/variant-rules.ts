// Holds the rules of variants, which come with the text reader and not with the first download.
// A variant reaches the page only through that reader, so whoever has one can rely on these rules.

import { signal } from "@preact/signals";
import type * as Reader from "../../bindings/pkg/entry.js";

/** Set by `loadReader`. */
export const variantRules = signal<Pick<typeof Reader, "readAnyLink" | "hindranceBetween">>();
