// Checks that the oldest supported browsers have every feature that the built site uses.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { OLDEST_BROWSERS } from "../../www/platform/browsers.ts";
import { TaskError } from "../build/commands.ts";
import { EXCEPTIONS } from "./exceptions.ts";
import { usesInScripts } from "./scripts.ts";
import { usesInStyles } from "./styles.ts";
import { supports } from "./support.ts";

/** Maps each feature that the site uses and a browser lacks to the browsers that lack it. */
function findMissing(folder: string, browsers: string[]): Map<string, string[]> {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const read = (ending: string): string[] =>
    files
      .filter((file) => file.endsWith(ending))
      .map((file) => readFileSync(join(folder, file), "utf8"));

  const missing = new Map<string, string[]>();
  for (const use of [...read(".css").flatMap(usesInStyles), ...usesInScripts(read(".js"))]) {
    if (use.meanings.length === 0) continue;
    const lacking = browsers.filter((browser) => !supports(browser, use));
    if (lacking.length > 0) missing.set(use.name, lacking);
  }
  return missing;
}

/** Throws if the site uses a feature that a browser lacks, unless it is in `EXCEPTIONS`. */
export function checkBrowsers(folder: string, browsers = OLDEST_BROWSERS): string {
  const faults: string[] = [];
  for (const [name, lacking] of findMissing(folder, browsers)) {
    if (!Object.hasOwn(EXCEPTIONS, name)) faults.push(`  ${name} is not in ${lacking.join(", ")}`);
  }
  if (faults.length === 0) return `The site needs nothing newer than ${browsers.join(", ")}.`;
  throw new TaskError(
    `the site uses features that its oldest browsers lack:\n${faults.join("\n")}\n` +
      "Avoid them, or raise the versions in www/platform/browsers.ts. If the page works without " +
      "one, say how in tools/browsers/exceptions.ts.",
  );
}
