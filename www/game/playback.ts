// Plays the timeline's remaining moves on a timer, for the Play button.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { type Settings, SPEEDS } from "../platform/settings";
import type { Session } from "./session";

const USUAL_MILLISECONDS_A_MOVE = 600;
/**
 * The shortest interval between ticks, about 30 a second. A faster replay makes several moves a
 * tick.
 */
const SHORTEST_TICK_MILLISECONDS = 33;
/** How many ticks a late timer may catch up at once. More would block the page for too long. */
const MOST_TICKS_AT_ONCE = 3;
const SPEECH_POLL_MILLISECONDS = 100;
/** The highest speed that is always offered. Above it, tiles jump instead of gliding. */
const FAST_SPEED = 8;

/** Steps the cursor on a timer, until the moves end or anything else changes the board. */
export class Playback {
  private readonly session: Session;
  private readonly settings: Settings;
  private readonly running = signal(false);
  /** A speed that holds only until the next puzzle. */
  private readonly puzzleSpeed = signal<number>();
  private stepping = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Set while "Read moves aloud" is on. The replay waits while the function returns true. */
  isSpeaking: (() => boolean) | undefined;

  readonly playing: ReadonlySignal<boolean> = this.running;

  /**
   * The speeds on offer: all up to `FAST_SPEED`, and higher ones if the replay still lasts a
   * second.
   */
  readonly speeds: ReadonlySignal<number[]> = computed(() => {
    const usualSeconds = (this.session.steps.value.count * USUAL_MILLISECONDS_A_MOVE) / 1000;
    return SPEEDS.filter((speed) => speed <= Math.max(FAST_SPEED, usualSeconds));
  });

  readonly speed: ReadonlySignal<number> = computed(() => {
    const { speed } = this.settings.value;
    // Ignore a stored speed above `FAST_SPEED`, which settings from earlier releases may hold.
    const wanted = this.puzzleSpeed.value ?? (speed > FAST_SPEED ? 1 : speed);
    return Math.min(wanted, Math.max(...this.speeds.value));
  });

  /** Whether moves come too quickly for a tile to finish gliding. */
  readonly rushing: ReadonlySignal<boolean> = computed(
    () => this.running.value && this.speed.value > FAST_SPEED,
  );

  constructor(session: Session, settings: Settings) {
    this.session = session;
    this.settings = settings;
    session.board.subscribe(() => {
      if (!this.stepping) this.pause();
    });
    effect(() => {
      const { at, moves } = session.timeline.value;
      if (at === moves.length) this.pause();
    });
  }

  /**
   * Sets the replay speed and stores it. A speed above 1× for a long solution is not stored, and
   * lasts only for this puzzle.
   */
  chooseSpeed(speed: number): void {
    const hurrying = speed > 1 && this.speeds.value.some((offered) => offered > FAST_SPEED);
    this.puzzleSpeed.value = hurrying ? speed : undefined;
    if (!hurrying) this.settings.update({ speed });
  }

  /**
   * Starts the replay. At the end of the line, it first rewinds to the solution's start, or to move
   * 0.
   */
  play(): void {
    const { at, moves, solution } = this.session.timeline.value;
    if (moves === "" || this.running.value) return;
    const rewinds = at === moves.length;
    if (rewinds) this.session.seek(solution?.from ?? 0);
    this.running.value = true;
    if (rewinds) this.wait();
    else this.tick(1);
  }

  /** Stops, and forgets a speed that was chosen for one long solution. */
  reset(): void {
    this.pause();
    this.puzzleSpeed.value = undefined;
  }

  pause(): void {
    clearTimeout(this.timer);
    this.running.value = false;
  }

  /** Schedules the next tick, and makes `count` steps. */
  private tick(count: number): void {
    this.wait();
    this.stepping = true;
    this.session.step(count);
    this.stepping = false;
  }

  /** Schedules the next tick, after any speech has finished. */
  private wait(): void {
    if (this.isSpeaking) {
      const check = (): void => (this.isSpeaking?.() ? this.wait() : this.tick(1));
      this.timer = setTimeout(check, SPEECH_POLL_MILLISECONDS);
      return;
    }
    const pace = USUAL_MILLISECONDS_A_MOVE / this.speed.value;
    const count = Math.ceil(SHORTEST_TICK_MILLISECONDS / pace);
    const began = performance.now();
    // If the timer fires late, make the moves that are overdue, so that a slow device keeps near
    // the speed.
    const due = (): number => {
      const owed = Math.floor((performance.now() - began) / pace);
      return count === 1 ? 1 : Math.max(count, Math.min(owed, MOST_TICKS_AT_ONCE * count));
    };
    this.timer = setTimeout(() => this.tick(due()), count * pace);
  }
}
