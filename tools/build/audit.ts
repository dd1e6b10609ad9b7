// The promises that a built site keeps: it is small, and it needs nothing outside its folder.

import { posix } from "node:path";
import { gzipSync } from "node:zlib";
import { TaskError } from "./commands.ts";
import { referencesIn } from "./references.ts";

/** The contents of a site's files, by their paths from its root, with forward slashes. */
export type Site = Map<string, Buffer>;

/** The gzipped bytes allowed for all that is fetched to show and solve a 3x3. */
const BUDGET = 150_000;

const OUTSIDE_THE_FOLDER = /^(?:https?:|wss?:|\/)/i;
const EMBEDDED_CODE = /data:(?:application\/wasm|(?:text|application)\/javascript)/;
const INLINE_SCRIPT = /<script\b(?![^>]*\ssrc=)/i;

/** Returns a line that gives the site's weight, or throws with every fault found. */
export function audit(site: Site): string {
  const bytes = firstVisit(site).reduce((sum, contents) => sum + gzipSync(contents).length, 0);
  const [used, allowed] = [bytes, BUDGET].map((count) => count.toLocaleString("en"));
  const weight = `Showing and solving a 3x3 fetches ${used} bytes gzipped, of ${allowed} allowed.`;

  const faults = [...site].flatMap(([file, contents]) => faultsIn(file, contents.toString()));
  if (bytes > BUDGET) faults.push(weight);
  if (faults.length > 0) throw new TaskError(["the site is unfit:", ...faults].join("\n  "));
  return weight;
}

function faultsIn(file: string, text: string): string[] {
  const faults = referencesIn(file, text)
    .filter(({ address }) => OUTSIDE_THE_FOLDER.test(address))
    .map(({ address }) => `${file} loads ${address}, which is outside the site's folder.`);
  if (EMBEDDED_CODE.test(text)) faults.push(`${file} holds code in a data: address.`);
  if (file.endsWith(".html") && INLINE_SCRIPT.test(text)) {
    faults.push(`${file} holds an inline script.`);
  }
  return faults;
}

/**
 * No board is solved without the wasm. If only a dynamic import leads to it,
 * then some of those run at the start, and all are counted to be safe.
 */
function firstVisit(site: Site): Buffer[] {
  for (const withOnDemand of [false, true]) {
    const files = reachable(site, withOnDemand);
    if ([...files].some((file) => file.endsWith(".wasm"))) {
      return [...files].flatMap((file) => site.get(file) ?? []);
    }
  }
  throw new TaskError("nothing leads from index.html to the wasm, so the site cannot be weighed");
}

function reachable(site: Site, withOnDemand: boolean): Set<string> {
  const files = new Set(["index.html"]);
  // A set's iterator also visits what is added on the way.
  for (const file of files) {
    for (const { address, onDemand } of referencesIn(file, site.get(file)?.toString() ?? "")) {
      const target = posix.join(posix.dirname(file), address.replace(/[?#].*/, ""));
      if (site.has(target) && (withOnDemand || !onDemand)) files.add(target);
    }
  }
  return files;
}
