// Reads each step of a solution or a lesson aloud.

import { computed, effect, untracked } from "@preact/signals";
import { pieceMoveOn } from "../game/runs";
import { language, texts } from "../locales";
import { onGesture } from "./gestures";
import type { Guide } from "./guide";
import { listenToMediaKeys } from "./media-keys";
import { chooseVoice, tagOf, waitForVoices } from "./voices";

/** How long playback waits after a step is spoken, at 1× speed, for the user to make the move. */
const MOVE_MILLISECONDS = 1000;

/** The longest that playback waits for an utterance, because some browsers never fire `end`. */
const LONGEST_MILLISECONDS = 8000;

/** How many times a step is retried after a transient error, such as `audio-busy`. */
const RETRIES = 2;
const RETRY_MILLISECONDS = 700;

/** The errors which mean that the device cannot speak the language at all. */
const LASTING_ERRORS = ["language-unavailable", "voice-unavailable", "synthesis-unavailable"];

/** Says each step as it comes up, until the returned function is called. */
export async function readAloud(guide: Guide): Promise<() => void> {
  const { game, isGuiding, slipped, taught } = guide;
  const { session, playback, tileImages, settings, notices } = game;
  await waitForVoices();
  const ending = new AbortController();
  let latest: SpeechSynthesisUtterance | undefined;
  /** Playback holds the next step until this time, on the `performance.now()` clock. */
  let quietUntil = 0;
  let retryTimer: ReturnType<typeof setTimeout> | undefined;
  /** Whether the browser refused the latest step because the user had not yet tapped the page. */
  let isBlocked = false;

  function turnOff(): void {
    settings.update({ readAloud: false });
    notices.show({ kind: "no-voice" });
  }

  /** Says the step on show, in place of anything that is still being said. */
  function say(retriesLeft = RETRIES): void {
    clearTimeout(retryTimer);
    isBlocked = false;
    if (!words.value) return;
    const voices = speechSynthesis.getVoices();
    const voice = chooseVoice(language.value, voices, navigator.languages);
    // A browser that lists no voices may still have the system's own.
    if (!voice && voices.length > 0) {
      turnOff();
      return;
    }
    const utterance = new SpeechSynthesisUtterance(words.value);
    utterance.lang = voice ? tagOf(voice) : language.value;
    utterance.voice = voice ?? null;
    utterance.onstart = () => {
      if (utterance !== latest) return;
      isBlocked = false;
      if (notices.current.value?.kind === "speech-failed") notices.clear();
    };
    utterance.onend = () => {
      if (utterance === latest) leaveTimeToMove();
    };
    utterance.onerror = ({ error }) => {
      if (utterance === latest) recover(error, retriesLeft);
    };
    latest = utterance;
    quietUntil = performance.now() + LONGEST_MILLISECONDS;
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
    // iOS drops a blocked utterance without any event.
    if (!speechSynthesis.speaking && !speechSynthesis.pending) isBlocked = true;
  }

  function leaveTimeToMove(): void {
    quietUntil = performance.now() + MOVE_MILLISECONDS / playback.speed.value;
  }

  /** Handles an utterance's error. Only a lasting one turns the setting off. */
  function recover(error: SpeechSynthesisErrorCode, retriesLeft: number): void {
    const hasNoEngine = error === "synthesis-failed" && speechSynthesis.getVoices().length === 0;
    if (error === "interrupted" || error === "canceled") {
      leaveTimeToMove();
    } else if (error === "not-allowed") {
      isBlocked = true;
      leaveTimeToMove();
    } else if (LASTING_ERRORS.includes(error) || hasNoEngine) {
      turnOff();
    } else if (retriesLeft > 0) {
      retryTimer = setTimeout(() => say(retriesLeft - 1), RETRY_MILLISECONDS);
    } else {
      notices.show({ kind: "speech-failed" });
      leaveTimeToMove();
    }
  }

  /** The text to speak for the current step, or an empty string if there is nothing to say. */
  const words = computed(() => {
    const lesson = taught();
    if (lesson !== undefined) return lesson;
    const [next] = isGuiding.value ? session.upcoming.value : [];
    const status = session.status.value;
    if (!next) return status.kind === "solved" ? texts.status.solved(0, session.metric.value) : "";
    const step = tileImages.pieces.value
      ? texts.pieceInstruction(pieceMoveOn(session.board.value, next), session.metric.value)
      : texts.instruction(next, session.metric.value);
    return slipped() ? texts.afterSlip(step) : step;
  });
  const stopSaying = effect(() => {
    // Speak whenever the words or the language change. Outside a lesson, also speak whenever the
    // board changes, because two steps in a row may have the same words. A lesson's aim stays the
    // same for several moves, and is spoken only once.
    if (untracked(taught) === undefined) session.board.value;
    words.value;
    language.value;
    untracked(() => say());
  });
  onGesture(() => {
    if (isBlocked) say();
  }, ending.signal);
  const stopListening = listenToMediaKeys(guide);
  playback.isSpeaking = () => performance.now() < quietUntil;

  return () => {
    ending.abort();
    clearTimeout(retryTimer);
    stopSaying();
    stopListening();
    playback.isSpeaking = undefined;
    latest = undefined;
    speechSynthesis.cancel();
  };
}
