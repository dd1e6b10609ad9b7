// Looks up, in MDN's compatibility data, which browsers lack a feature.

import { createRequire } from "node:module";
import type {
  BrowserName,
  CompatData,
  Identifier,
  SimpleSupportStatement,
} from "@mdn/browser-compat-data";

/** The data is one JSON file, which `require` loads on every version of Node. */
export const MDN: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** A use of a feature in some code. */
export interface Use {
  /** As it is written, such as `color-mix()` or `.toSorted`. */
  name: string;
  /** MDN's entries for every feature with this name. A browser needs to support only one. */
  meanings: Identifier[];
}

/** A browser's name stands for its desktop and its phone editions. */
const EDITIONS: Record<string, BrowserName[]> = {
  Chrome: ["chrome", "chrome_android"],
  Firefox: ["firefox", "firefox_android"],
  Safari: ["safari", "safari_ios"],
};

/** Returns an entry's sub-entries by name, such as the members of an interface. */
export function childrenOf(entry: Identifier | undefined): [string, Identifier][] {
  const children = Object.entries(entry ?? {}).filter(([name]) => name !== "__compat");
  return children as [string, Identifier][];
}

/** Returns the entry at a path as a one-item list, or an empty list if MDN has none there. */
export function lookUp(root: Identifier | undefined, ...path: string[]): Identifier[] {
  let entry = root;
  for (const name of path) entry = entry && Object.hasOwn(entry, name) ? entry[name] : undefined;
  return entry ? [entry] : [];
}

/** Whether `release`, which MDN may write as "≤18", "preview" or false, is `version` or older. */
function isReleasedBy(release: string | boolean | undefined, version: string): boolean {
  const number = String(release).replace("≤", "");
  return /^\d/.test(number) && number.localeCompare(version, "en", { numeric: true }) <= 0;
}

function covers(range: SimpleSupportStatement, version: string): boolean {
  if (range.flags || range.prefix || range.alternative_name) return false;
  return (
    isReleasedBy(range.version_added, version) && !isReleasedBy(range.version_removed, version)
  );
}

/** Whether a browser such as "Safari 16.4" has a feature, on computers and on phones. */
export function supports(browser: string, { meanings }: Use): boolean {
  const [name = "", version = ""] = browser.split(" ");
  const editions = EDITIONS[name];
  if (!editions) throw new Error(`${browser} is not a known browser`);
  return editions.every((edition) =>
    meanings.some((meaning) => {
      const ranges = [meaning.__compat?.support[edition] ?? []].flat();
      return ranges.some((range) => covers(range, version));
    }),
  );
}
