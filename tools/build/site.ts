// Builds the static site with Vite, and checks its download budgets.

import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { checkBudget, checkReaderBudget } from "./budget.ts";

/** Where the site is built, and where the browser tests take it from. */
export const SITE_FOLDER = process.env.SLIDEPATH_SITE ?? "dist";

const MANIFEST = "vite-manifest.json";

/** Bundles the page with the wasm already built, and checks its sizes. */
export async function buildSite(): Promise<void> {
  await build({ build: { outDir: SITE_FOLDER, emptyOutDir: true, manifest: MANIFEST } });
  const manifest = JSON.parse(readFileSync(join(SITE_FOLDER, MANIFEST), "utf8"));
  // Only the budget check needs the manifest, so do not ship it.
  rmSync(join(SITE_FOLDER, MANIFEST));
  console.log(checkBudget(SITE_FOLDER, manifest));
  console.log(checkReaderBudget(SITE_FOLDER));
}
