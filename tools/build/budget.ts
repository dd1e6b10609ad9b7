// Measures the built site's downloads, and fails the build if one is over its budget.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Manifest } from "vite";
import { TaskError } from "./commands.ts";

/** The gzipped bytes allowed for all that is fetched to show and solve a 3x3. */
const BUDGET = 125_000;

/** The gzipped bytes allowed for the picture reader with its weights. */
const READER_BUDGET = 500_000;

const PAGE = "index.html";

/** Returns a message with the size of a first visit. Throws if that is over the budget. */
export function checkBudget(folder: string, manifest: Manifest): string {
  const files = [...new Set([PAGE, ...bundledFiles(manifest), ...classicScripts(folder)])];
  if (!files.some((file) => file.endsWith(".wasm"))) {
    throw new TaskError("the page imports no wasm statically, so its size cannot be measured");
  }
  return weigh("Showing and solving a 3x3", folder, files, BUDGET);
}

/**
 * Returns a message with the size of the picture reader. Throws if that is over its budget. Vite's
 * manifest omits workers, so the reader's script is found by the wasm file that it names.
 */
export function checkReaderBudget(folder: string): string {
  const assets = readdirSync(join(folder, "assets"));
  const wasm = assets.find((name) => /^pictures_bg-.*\.wasm$/.test(name));
  const namesWasm = (name: string): boolean =>
    name.endsWith(".js") && readFileSync(join(folder, "assets", name), "utf8").includes(`${wasm}`);
  const scripts = assets.filter(namesWasm);
  if (!wasm || scripts.length === 0) {
    throw new TaskError("no script loads the picture reader, so its size cannot be measured");
  }
  return weigh("Reading a picture", join(folder, "assets"), [wasm, ...scripts], READER_BUDGET);
}

function weigh(task: string, folder: string, files: string[], budget: number): string {
  const sizes = files.map((file) => gzipSync(readFileSync(join(folder, file))).length);
  const bytes = sizes.reduce((sum, size) => sum + size);
  const [used, allowed] = [bytes, budget].map((count) => count.toLocaleString("en"));
  const line = `${task} fetches ${used} bytes gzipped, of ${allowed} allowed.`;
  if (bytes <= budget) return line;
  throw new TaskError([line, ...files.map((file, i) => `${sizes[i]}\t${file}`)].join("\n"));
}

/** The page's chunk and all that it imports statically, with their style sheets and assets. */
function bundledFiles(manifest: Manifest): string[] {
  const keys = new Set([PAGE]);
  const files: string[] = [];
  // Iterating over a Set also visits the keys that are added during the loop.
  for (const key of keys) {
    const chunk = manifest[key];
    if (!chunk) throw new TaskError(`Vite's manifest does not list ${key}`);
    const { file, css = [], assets = [], imports = [] } = chunk;
    // A script among the assets is a worker, which is fetched only when it is started.
    files.push(file, ...css, ...assets.filter((asset) => !asset.endsWith(".js")));
    for (const next of imports) keys.add(next);
  }
  return files;
}

/**
 * Lists the page's non-module scripts. Vite copies them from the public folder, and leaves them out
 * of its manifest.
 */
function classicScripts(folder: string): string[] {
  const html = readFileSync(join(folder, PAGE), "utf8");
  return readdirSync(folder).filter((name) => name.endsWith(".js") && html.includes(name));
}
