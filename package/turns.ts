// Schedules searches round-robin on the caller's thread. Each gets a short turn, and the event loop
// runs between any two turns, so the caller stays responsive however many searches there are.

/** A search as a generator. Each call to `next` does one turn's work. */
export type Work<Result> = Generator<void, Result | undefined>;

/**
 * How many searches share the time. Later ones wait in the queue. A higher number starts them
 * sooner, but gives each less work within its time limit.
 */
const AT_ONCE = 4;

interface Entry {
  work: Work<unknown>;
  signal: AbortSignal | undefined;
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

let queue: Entry[] = [];
let running = false;

/**
 * Queues the work, starts it once `ready` has resolved, and returns its result. Aborting the signal
 * rejects the promise.
 */
export function takeTurns<Result>(
  work: Work<Result>,
  ready: Promise<unknown>,
  signal?: AbortSignal,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    // Adding the same listener again does nothing, so searches that share a signal do not leak.
    signal?.addEventListener("abort", dropAborted);
    queue.push({ work, signal, resolve, reject });
    ready.then(run, (reason) => {
      queue = queue.filter((entry) => entry.work !== work);
      reject(reason);
    });
  });
}

/** Gives turns until the queue is empty. Only one such loop runs at a time. */
async function run(): Promise<void> {
  if (running) return;
  running = true;
  while (queue.length > 0) {
    await nextRound();
    const entry = queue.shift();
    // Unfinished work goes back behind the other active searches, but ahead of the waiting ones.
    if (entry && takeTurn(entry)) queue.splice(AT_ONCE - 1, 0, entry);
  }
  running = false;
}

/** Runs one turn, and settles the promise if the work ends. Returns whether there is more to do. */
function takeTurn(entry: Entry): boolean {
  try {
    const { done, value } = entry.work.next();
    entry.signal?.throwIfAborted();
    if (done) entry.resolve(value);
    return !done;
  } catch (reason) {
    drop(entry, reason);
    return false;
  }
}

/** Removes and rejects every queued search whose signal has been aborted. */
function dropAborted(): void {
  const aborted = queue.filter(({ signal }) => signal?.aborted);
  queue = queue.filter(({ signal }) => !signal?.aborted);
  for (const entry of aborted) drop(entry, entry.signal?.reason);
}

/** Rejects a search, and closes its generator so that its wasm memory is freed. */
function drop({ work, reject }: Entry, reason: unknown): void {
  reject(reason);
  work.return(undefined);
}

/**
 * Resolves in the next round of the event loop. It uses a MessageChannel, because browsers delay
 * timers by 4 ms, and by far more in a hidden tab.
 */
function nextRound(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}
