// The page's end of a worker, whose tasks are called through Comlink.

import { type Remote, wrap } from "comlink";
import { causeOf } from "../core/cause";
import { DownloadError } from "../core/download";

/** A worker that starts when it is first called, and again after it has crashed. */
export class RemoteWorker<Tasks> {
  private readonly start: () => Worker;
  private running: { worker: Worker; tasks: Remote<Tasks> } | undefined;
  private readonly waiting = new Set<(reason: unknown) => void>();

  constructor(start: () => Worker) {
    this.start = start;
  }

  call<Result>(use: (tasks: Remote<Tasks>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      use(this.tasks())
        .then(resolve, (error) => {
          reject(error);
          // Anything but one of the core's faults may be a panic, which leaves its wasm unusable.
          if (!causeOf(error).fault) this.close(error);
        })
        .finally(() => this.waiting.delete(reject));
    });
  }

  /** Ends the worker, and rejects the calls that wait for it. */
  close(reason: unknown): void {
    this.running?.worker.terminate();
    this.running = undefined;
    for (const reject of this.waiting) reject(reason);
    this.waiting.clear();
  }

  private tasks(): Remote<Tasks> {
    if (!this.running) {
      const worker = this.start();
      worker.onerror = (event) => {
        event.preventDefault();
        // A script that throws gives an event with a message. One that did not arrive gives a bare event.
        this.close(event.message ? new Error(event.message) : new DownloadError(event));
      };
      this.running = { worker, tasks: wrap<Tasks>(worker) };
    }
    return this.running.tasks;
  }
}
