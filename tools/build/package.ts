import { copyFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, resolve } from "node:path";
import { build } from "vite";
import { WASM_MODULES } from "./rust.ts";
import { buildWasm } from "./wasm.ts";

const FOLDER = "lib";

/** Builds what the npm package holds besides the site. */
export async function buildLibrary(): Promise<void> {
  buildWasm("package");
  const bindings = `${resolve(WASM_MODULES.package.folder)}/`;
  await build({
    configFile: false,
    publicDir: false,
    resolve: { alias: [{ find: /^bindings:/, replacement: bindings }] },
    build: {
      outDir: FOLDER,
      minify: false,
      // sirv and its dependencies are bundled, so their licences must go with them.
      license: { fileName: "THIRD-PARTY-LICENSES.md" },
      lib: { entry: ["package/index.ts", "package/web.ts"], formats: ["es"] },
      rolldownOptions: { external: isBuiltin, output: { entryFileNames: "[name].js" } },
    },
  });
  copyFileSync("package/api.d.ts", join(FOLDER, "index.d.ts"));
}
