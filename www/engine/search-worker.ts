import { RemoteWorker } from "./remote";
import type { SearchTasks } from "./worker";

export function searchWorker(): RemoteWorker<SearchTasks> {
  return new RemoteWorker(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );
}
