// Downloads the weights of the network that steers the search, for the boards that have one.

import { download } from "../core/download";
import { installWeights, missingWeights, type Question } from "../core/search";

const FOLDER = "../../src/solve/beam/learned/weights/";

const addresses = import.meta.glob<string>("../../src/solve/beam/learned/weights/*.bin", {
  query: "?url",
  import: "default",
  eager: true,
});

/** After a failed download, the next one waits this long. A search asks many times a second. */
const RETRY_MILLISECONDS = 30_000;

const requested = new Set<string>();

/**
 * Starts the download that a question would gain from, and does not wait for it. Until the weights
 * arrive, or if they never do, the search is steered by its built-in cost.
 */
export function fetchWeightsFor({ goal, metric }: Question): void {
  const name = missingWeights(goal.width, goal.height, metric);
  const address = name && addresses[FOLDER + name];
  if (!name || !address || requested.has(name)) return;
  requested.add(name);
  download(address).then(
    (bytes) => installWeights(name, new Uint8Array(bytes)),
    () => setTimeout(() => requested.delete(name), RETRY_MILLISECONDS),
  );
}
