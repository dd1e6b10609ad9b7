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

  /** Calls a task in the worker. The promise rejects if the task fails or the worker is closed. */
  call<Result>(use: (tasks: Remote<Tasks>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      use(this.tasks())
        .then(resolve, (error) => {
          reject(error);
          // An error without a `fault` may be a panic, which leaves the wasm instance unusable.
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
        // An exception in the worker gives an event with a message. A failed download gives none.
        this.close(event.message ? new Error(event.message) : new DownloadError(event));
      };
      this.running = { worker, tasks: wrap<Tasks>(worker) };
    }
    return this.running.tasks;
  }
}
