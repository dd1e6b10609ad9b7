// A worker's end of the connection that remote.ts opens.

import { expose } from "comlink";
import { causeOf } from "../core/cause";

/** Offers a worker's tasks to the page. Each waits for the wasm module that it needs. */
export function exposeTasks(
  load: () => Promise<void>,
  tasks: Record<string, (...values: never[]) => unknown>,
): void {
  const exposed = Object.entries(tasks).map(([name, task]) => [
    name,
    // Comlink would keep only the message of an Error, so its facts go as plain data.
    (...values: never[]) =>
      load()
        .then(() => task(...values))
        .catch((error) => Promise.reject(causeOf(error))),
  ]);
  expose(Object.fromEntries(exposed));
}
