// The page's handle on the worker that reads pictures.

import { RemoteWorker } from "../engine/remote";
import type { PictureTasks } from "./worker";

/** Pictures are read in a worker, so that the page stays responsive. */
export const pictureWorker = new RemoteWorker<PictureTasks>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);
