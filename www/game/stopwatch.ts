import { computed, signal } from "@preact/signals";
import { sameTiles } from "./boards";
import { finished, type Timeline } from "./timeline";

/** Times the try in hand, whether or not the timer is in view. */
export class Stopwatch {
  private readonly began = signal<number>();
  readonly running = computed(() => this.began.value !== undefined);

  /** The milliseconds so far, or undefined while it is not running. */
  read(): number | undefined {
    const began = this.began.value;
    return began === undefined ? undefined : Math.max(0, Date.now() - began);
  }

  /** Runs on from this many milliseconds, or with undefined stops. */
  set(milliseconds: number | undefined): void {
    this.began.value = milliseconds === undefined ? undefined : Date.now() - milliseconds;
  }

  /**
   * Follows a move of the cursor, and at the goal gives the line its time. A try begins with the
   * first move from the start, but looking through a finished game is no new try.
   */
  follow(before: Timeline, next: Timeline, byHand: boolean): Timeline {
    const isFinished = next.recorded > 0 && next.time !== undefined;
    const hasReturned = isFinished && before.parent && next.parent !== before.parent;
    if (next.at === 0 || hasReturned) this.set(undefined);
    else if (before.at === 0 && (byHand || !isFinished)) this.set(0);
    const now = this.read();
    const timed = byHand && now !== undefined ? withTime(next, before.at, now) : next;
    if (!sameTiles(next.board, next.goal)) return timed;
    this.set(undefined);
    return finished({ ...timed, time: now ?? next.time });
  }
}

/** Notes the time of the moves from `from` to the cursor, if all before them have theirs. */
function withTime(timeline: Timeline, from: number, now: number): Timeline {
  const { at, times = [] } = timeline;
  if (times.length < from || at < from) return timeline;
  return { ...timeline, times: [...times.slice(0, from), ...Array<number>(at - from).fill(now)] };
}
