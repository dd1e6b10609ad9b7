// Reads links. The first download reads ordinary ones, and a variant's needs the text reader.

import { type Request, readOrdinaryLink } from ".";
import { variantRules } from "./variant-rules";

/** Returns undefined for a link that holds no puzzle, and throws for a broken one. */
export function readLink(link: string): Request | undefined {
  return (variantRules.value?.readAnyLink ?? readOrdinaryLink)(link);
}

/**
 * Starts to download the text reader if `readLink` cannot read this link without it, and returns
 * that download. A broken link starts it too, since only the text reader can tell it from a variant.
 */
export function downloadFor(link: string): Promise<void> | undefined {
  if (variantRules.peek()) return undefined;
  try {
    readOrdinaryLink(link);
    return undefined;
  } catch {
    return import("./reader").then((reader) => reader.loadReader());
  }
}
