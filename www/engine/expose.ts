// The worker's side of a Comlink connection. remote.ts is the page's side.

import { expose } from "comlink";
import { causeOf } from "../core/cause";

/**
 * Exposes a worker's tasks to the page. Each task first waits for `load` to start the wasm module.
 */
export function exposeTasks(
  load: () => Promise<void>,
  tasks: Record<string, (...values: never[]) => unknown>,
): void {
  const exposed = Object.entries(tasks).map(([name, task]) => [
    name,
    // Reject with plain data, because Comlink would drop an Error's `fault`.
    (...values: never[]) =>
      load()
        .then(() => task(...values))
        .catch((error) => Promise.reject(causeOf(error))),
  ]);
  expose(Object.fromEntries(exposed));
}
