import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { build } from "vite";
import { audit, type Site } from "./audit.ts";

export const SITE_FOLDER = "dist";

/** Bundles the page with the wasm already built, and audits the result. */
export async function buildSite(): Promise<void> {
  await build({ build: { outDir: SITE_FOLDER } });
  console.log(audit(readSite()));
}

function readSite(): Site {
  return new Map(
    readdirSync(SITE_FOLDER, { recursive: true, encoding: "utf8" })
      .filter((path) => statSync(join(SITE_FOLDER, path)).isFile())
      .map((path) => [path.replaceAll(sep, "/"), readFileSync(join(SITE_FOLDER, path))]),
  );
}
