// Times an attempt, whether or not the timer is in view.

import { computed, signal } from "@preact/signals";

/** The state of a stopwatch that has been started. */
interface Run {
  /** The milliseconds counted before `since`. */
  counted: number;
  /** When the stopwatch was last started or resumed. Undefined while it is paused. */
  since: number | undefined;
}

export class Stopwatch {
  private readonly run = signal<Run>();
  readonly running = computed(() => this.run.value?.since !== undefined);

  /** Returns the milliseconds so far, or undefined if it has not been started. */
  read(): number | undefined {
    const run = this.run.value;
    if (!run) return undefined;
    return run.counted + (run.since === undefined ? 0 : Math.max(0, Date.now() - run.since));
  }

  /** Starts the stopwatch at this many milliseconds, or clears it if given undefined. */
  set(milliseconds: number | undefined): void {
    this.run.value =
      milliseconds === undefined ? undefined : { counted: milliseconds, since: Date.now() };
  }

  pause(): void {
    const counted = this.read();
    if (counted !== undefined) this.run.value = { counted, since: undefined };
  }

  resume(): void {
    if (!this.running.value) this.set(this.read());
  }
}
