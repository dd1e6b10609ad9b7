// Builds the npm package's JavaScript library into lib/.

import { copyFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { build } from "vite";

const FOLDER = "lib";

/** Bundles the library and copies its types. The wasm bindings must already be built. */
export async function buildLibrary(): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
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
