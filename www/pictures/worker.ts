import { causeOf } from "../core/cause";
import { cutPieces, findBoard, loadReader, readPicture } from "../core/reader";

const TASKS = { findBoard, readPicture, cutPieces };

export type Tasks = typeof TASKS;

// Each request brings the port on which it is answered.
self.onmessage = async ({
  data: { task, values },
  ports: [port],
}: MessageEvent<{ task: keyof Tasks; values: unknown[] }>) => {
  try {
    await loadReader();
    port?.postMessage({ result: Reflect.apply(TASKS[task], undefined, values) });
  } catch (error) {
    port?.postMessage({
      cause: causeOf(error),
      crashed: error instanceof WebAssembly.RuntimeError,
    });
  }
};
