import { signal } from "@preact/signals";
import type { Session } from "../game/session";

/** Times on the device's clock, so that they outlast a reload. */
export interface Lap {
  began: number;
  ended?: number;
}

export function isLap(value: unknown): value is Lap {
  const { began, ended = 0 } = Object(value);
  return Number.isFinite(began) && Number.isFinite(ended);
}

/** Runs from a puzzle's first move until it is solved, whether or not it is in view. */
export class Stopwatch {
  readonly lap = signal<Lap>();

  constructor(session: Session) {
    let before = session.timeline.value;
    session.timeline.subscribe((now) => {
      const began = before.at === 0 && now.at > 0 ? Date.now() : undefined;
      const lap =
        now.start === before.start
          ? (this.lap.value ?? (began === undefined ? undefined : { began }))
          : undefined;
      const stops = lap && lap.ended === undefined && session.status.value.kind === "solved";
      this.lap.value = stops ? { ...lap, ended: Date.now() } : lap;
      before = now;
    });
  }
}
