// Loads the two wasm modules that the package uses, and the weights of the beam's networks. The
// build inlines them all as `data:` URLs, so that neither Node nor a bundler has a file to locate.

import initEntry from "../bindings/pkg/entry.js";
import entryAddress from "../bindings/pkg/entry_bg.wasm?url";
import initSearch, {
  installWeights,
  type Metric,
  missingWeights,
  type Size,
} from "../bindings/pkg/search.js";
import searchAddress from "../bindings/pkg/search_bg.wasm?url";

export { readCheck, readScramble, readTask } from "../bindings/pkg/entry.js";
export { Job } from "../bindings/pkg/search.js";

let loading: Promise<unknown> | undefined;

/** Loads the wasm modules, once. This file's other exports work only after the promise resolves. */
export function loadCore(): Promise<unknown> {
  loading ??= Promise.all([
    initEntry({ module_or_path: bytesOf(entryAddress) }),
    initSearch({ module_or_path: bytesOf(searchAddress) }),
  ]);
  return loading;
}

/** The `data:` URL of each weights file, by its path. */
const WEIGHTS = import.meta.glob<string>("../src/solve/beam/learned/weights/*.bin", {
  query: "?url",
  import: "default",
  eager: true,
});

/** Decodes and installs the weights of the network for boards of this size, if there is one. */
export function prepareFor({ width, height }: Size, metric: Metric): void {
  const name = missingWeights(width, height, metric);
  const address = name && WEIGHTS[`../src/solve/beam/learned/weights/${name}`];
  if (name && address) installWeights(name, bytesOf(address));
}

/**
 * Decodes a base64 `data:` URL. Using `fetch` would fail under a strict Content-Security-Policy.
 */
function bytesOf(address: string): Uint8Array<ArrayBuffer> {
  const base64 = address.slice(address.indexOf(",") + 1);
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}
