import { effect } from "@preact/signals";
import type { Guide } from "./guide";

const SAMPLES_A_SECOND = 8000;

/** Chromium gives the keys to nothing shorter than five seconds. */
const SECONDS = 10;

/** A WAV file of 16-bit zeros, in one channel. */
function silence(): Blob {
  const bytes = 2 * SECONDS * SAMPLES_A_SECOND;
  const [long, short] = [Uint32Array, Uint16Array];
  const format = [
    long.of(16),
    short.of(1, 1),
    long.of(SAMPLES_A_SECOND, 2 * SAMPLES_A_SECOND),
    short.of(2, 16),
  ];
  const parts = ["RIFF", long.of(36 + bytes), "WAVEfmt ", ...format, "data", long.of(bytes)];
  return new Blob([...parts, new Uint8Array(bytes)], { type: "audio/wav" });
}

/**
 * Media keys and headphone buttons step through a solution, until the returned function is called.
 * Browsers give them only to a page that is playing sound, so silence plays while moves lie ahead.
 */
export function listenToMediaKeys({
  game: { session },
  isGuiding,
  next: onNext,
}: Guide): () => void {
  const { mediaSession } = navigator;
  if (!mediaSession) return () => undefined;
  const audio = Object.assign(new Audio(URL.createObjectURL(silence())), { loop: true });
  // A headphone's one button is play and pause, and the step that is wanted most is the next.
  const actions: [MediaSessionAction, () => void][] = [
    ["nexttrack", onNext],
    ["play", onNext],
    ["pause", onNext],
    ["previoustrack", () => session.step(-1)],
  ];
  for (const [action, handler] of actions) mediaSession.setActionHandler(action, handler);
  const stopPlaying = effect(() => {
    // Sound is refused before the first tap of a visit, so each step asks again.
    if (isGuiding.value) audio.play().catch(() => undefined);
    else audio.pause();
  });
  return () => {
    stopPlaying();
    audio.pause();
    URL.revokeObjectURL(audio.src);
    for (const [action] of actions) mediaSession.setActionHandler(action, null);
  };
}
