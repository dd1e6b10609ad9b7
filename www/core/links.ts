// Parses links. The page's first download can parse only ordinary links. A variant's link needs the
// text parser (the `entry` wasm module), which is downloaded on demand.

import { type Request, readOrdinaryLink } from ".";
import { variantRules } from "./variant-rules";

/** Returns undefined for a link that holds no puzzle, and throws for a broken one. */
export function readLink(link: string): Request | undefined {
  return (variantRules.value?.readAnyLink ?? readOrdinaryLink)(link);
}

/**
 * Starts to download the text parser if `readLink` needs it for this link, and returns a promise
 * for the download. An invalid link starts the download too, because only the text parser can tell
 * an invalid link from a variant's.
 */
export function downloadFor(link: string): Promise<void> | undefined {
  if (variantRules.peek()) return undefined;
  try {
    readOrdinaryLink(link);
    return undefined;
  } catch {
    return import("./parser").then((parser) => parser.loadParser());
  }
}
