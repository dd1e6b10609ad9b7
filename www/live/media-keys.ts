// Makes media keys and headphone buttons step through a solution.

import { effect } from "@preact/signals";
import { onGesture } from "./gestures";
import type { Guide } from "./guide";
import { inaudibleTrack } from "./inaudible-track";

/** How long to wait after a `pause` action for signs that the system sent it, and not the user. */
const INTERRUPTION_MILLISECONDS = 250;

/**
 * Handles the media keys until the returned function is called. Browsers give the keys only to a
 * page that is playing sound, so an inaudible track plays while moves lie ahead.
 */
export function listenToMediaKeys({ game: { session }, isGuiding, next }: Guide): () => void {
  const { mediaSession } = navigator;
  if (!mediaSession) return () => undefined;
  const audio = Object.assign(new Audio(URL.createObjectURL(inaudibleTrack())), { loop: true });
  const ending = new AbortController();
  let visibilityChangedAt = -Infinity;
  let pauseTimer: ReturnType<typeof setTimeout> | undefined;
  /** True from a `pause` action until it proves to be a button press, or `play` follows it. */
  let mayBeInterrupted = false;

  function playWhileGuiding(): void {
    if (!isGuiding.value) audio.pause();
    else if (audio.paused) audio.play().catch(() => undefined);
  }

  /**
   * Steps forwards if the action came from a button, such as a headphone's only one. WebKit also
   * sends `pause` for a phone call or a locked screen. Those stop the track or hide the page, and
   * a button press does neither.
   */
  function onPause(): void {
    const since = performance.now() - INTERRUPTION_MILLISECONDS;
    mayBeInterrupted = true;
    clearTimeout(pauseTimer);
    pauseTimer = setTimeout(() => {
      if (audio.paused || visibilityChangedAt > since) return;
      mayBeInterrupted = false;
      next();
    }, INTERRUPTION_MILLISECONDS);
  }

  /** Steps forwards, unless this is the `play` that WebKit sends when an interruption ends. */
  function onPlay(): void {
    clearTimeout(pauseTimer);
    if (!mayBeInterrupted) next();
    mayBeInterrupted = false;
    playWhileGuiding();
  }

  const actions: [MediaSessionAction, () => void][] = [
    ["nexttrack", next],
    ["play", onPlay],
    ["pause", onPause],
    ["previoustrack", () => session.step(-1)],
  ];
  for (const [action, handler] of actions) mediaSession.setActionHandler(action, handler);
  document.addEventListener(
    "visibilitychange",
    () => {
      visibilityChangedAt = performance.now();
    },
    { signal: ending.signal },
  );

  // Browsers refuse sound before the first tap of a visit, so every gesture and step tries again.
  onGesture(playWhileGuiding, ending.signal);
  const stopPlaying = effect(() => {
    // Reading the board subscribes this effect to every step.
    session.board.value;
    playWhileGuiding();
  });

  return () => {
    ending.abort();
    clearTimeout(pauseTimer);
    stopPlaying();
    audio.pause();
    URL.revokeObjectURL(audio.src);
    for (const [action] of actions) mediaSession.setActionHandler(action, null);
  };
}
