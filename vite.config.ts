// How the site is built: its bundles, its service worker, and the browsers that it targets.

import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

import { retryableImports } from "./tools/build/imports.ts";
import { OLDEST_BROWSERS } from "./www/platform/browsers.ts";

const PAGE_COLOUR = "#f7f5f0";

/**
 * The scripts of the built site. Each takes the modules named here with all that they import, less
 * what an earlier one took. Left to itself, the bundler would make a file of every shared module.
 */
const BUNDLES = [
  { name: "index", tags: ["$initial" as const] },
  // The JavaScript side of the `entry` wasm module, which both of the next two need.
  { name: "reader", test: /www[\\/]core[\\/]reader\.ts/ },
  {
    name: "entry",
    test: /www[\\/](views[\\/]entry[\\/]bundle|entry[\\/]import|live[\\/]speech)\.ts/,
  },
  { name: "coach", test: /www[\\/]views[\\/]coach[\\/]bundle\.ts/ },
];

export default defineConfig({
  // Relative addresses let dist/ work from any sub-folder.
  base: "./",
  // A missing file is a 404, as on a static host, and not index.html.
  appType: "mpa",
  publicDir: "www/public",
  worker: { format: "es" },
  define: { "import.meta.env.OLDEST_BROWSERS": JSON.stringify(OLDEST_BROWSERS.join(", ")) },
  plugins: [
    retryableImports("www/platform/preload.ts"),
    VitePWA({
      // www/platform/offline.ts registers the worker, and decides when a new one takes over.
      injectRegister: false,
      manifest: {
        name: "Slidepath",
        short_name: "Slidepath",
        description: "Sliding puzzle solver",
        theme_color: PAGE_COLOUR,
        background_color: PAGE_COLOUR,
        share_target: {
          action: "share",
          method: "POST",
          enctype: "multipart/form-data",
          params: { files: [{ name: "picture", accept: ["image/*"] }] },
        },
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "any maskable" },
        ],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,svg}"],
        // A network's weights are kept once a board has needed them. Without them, it is still solved.
        runtimeCaching: [
          {
            urlPattern: /\/assets\/[\w-]+\.bin$/,
            handler: "CacheFirst",
            options: { cacheName: "slidepath-weights", expiration: { maxEntries: 8 } },
          },
        ],
        // Links differ only after the #, and other pages in the same folder are not ours to answer.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        importScripts: ["share-target.js", "earlier-versions.js"],
        clientsClaim: true,
        // It would delete the caches of other apps hosted in folders below this one.
        cleanupOutdatedCaches: false,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
  build: {
    target: OLDEST_BROWSERS.map((browser) => browser.toLowerCase().replace(" ", "")),
    // Nothing becomes a data: address, which a strict Content-Security-Policy would refuse.
    assetsInlineLimit: 0,
    rolldownOptions: { output: { codeSplitting: { groups: BUNDLES } } },
    reportCompressedSize: false,
  },
});
