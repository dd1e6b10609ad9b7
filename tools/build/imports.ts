// A Vite plugin that sends every dynamic `import()` through the page's own loader.

import { resolve } from "node:path";
import type { Plugin } from "vite";

/** The module whose `__vitePreload` Vite wraps around each dynamic import in a build. */
const VITE_HELPER = "\0vite/preload-helper.js";

/** Replaces Vite's preload helper with `loader`, because Vite's cannot retry a failed download. */
export function retryableImports(loader: string): Plugin {
  let isReplaced = false;
  return {
    name: "retryable-imports",
    apply: "build",
    enforce: "pre",
    config: () => ({
      build: {
        // Vite does not preload a script that has no dependencies, so always list the script
        // itself.
        modulePreload: {
          polyfill: false,
          resolveDependencies: (file, files, { hostType }) =>
            hostType === "js" ? [file, ...files] : files,
        },
      },
    }),
    resolveId(id) {
      if (id !== VITE_HELPER) return undefined;
      isReplaced = true;
      return resolve(loader);
    },
    buildEnd(error) {
      if (!error && !isReplaced) this.error("Vite's preload helper has changed its name");
    },
  };
}
