import { computed, effect, untracked } from "@preact/signals";
import { pieceMoveOn } from "../game/runs";
import { language, texts } from "../locales";
import type { Guide } from "./guide";
import { listenToMediaKeys } from "./media-keys";

/** The time to make a move once it has been said, at the usual speed. */
const MOVE_MILLISECONDS = 1000;

/** Some browsers never say that an utterance has ended. */
const LONGEST_MILLISECONDS = 8000;

/** Browsers list their voices a moment after they are first asked. */
const VOICES_MILLISECONDS = 1000;

async function voices(): Promise<SpeechSynthesisVoice[]> {
  if (speechSynthesis.getVoices().length === 0) {
    await new Promise((resolve) => {
      speechSynthesis.onvoiceschanged = resolve;
      setTimeout(resolve, VOICES_MILLISECONDS);
    });
  }
  return speechSynthesis.getVoices();
}

/** One that works on the device, in the user's own accent if there is one. Others send the text to a server. */
function voiceFor(code: string, all: SpeechSynthesisVoice[]): SpeechSynthesisVoice | undefined {
  const local = all.filter(
    ({ localService, lang }) => localService && lang.split(/[-_]/)[0] === code,
  );
  const own = local.filter(({ lang }) => navigator.languages.includes(lang.replace("_", "-")));
  return [...own, ...local].find((voice) => voice.default) ?? own[0] ?? local[0];
}

/** Says each step as it comes up, until the returned function is called. */
export async function readAloud(guide: Guide): Promise<() => void> {
  const { game, isGuiding, slipped, taught } = guide;
  const { session, playback, tileImages, settings, notices } = game;
  await voices();
  let latest: SpeechSynthesisUtterance | undefined;
  let quietUntil = 0;

  function fail(): void {
    settings.update({ readAloud: false });
    notices.show({ kind: "no-voice" });
  }

  function say(text: string, code: string): void {
    const all = speechSynthesis.getVoices();
    const voice = voiceFor(code, all);
    // A browser that lists no voices may still have the system's own.
    if (!voice && all.length > 0) {
      fail();
      return;
    }
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
      lang: voice?.lang ?? code,
      voice: voice ?? null,
    });
    utterance.onend = utterance.onerror = (event: SpeechSynthesisEvent) => {
      if (utterance !== latest) return;
      quietUntil = performance.now() + MOVE_MILLISECONDS / playback.speed.value;
      // Speech is not allowed before the first tap of a visit.
      if (
        "error" in event &&
        !["not-allowed", "interrupted", "canceled"].includes(`${event.error}`)
      )
        fail();
    };
    latest = utterance;
    quietUntil = performance.now() + LONGEST_MILLISECONDS;
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  }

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
    // Two steps in a row may have the same words, but a lesson's aim is said only once.
    if (untracked(taught) === undefined) session.board.value;
    const [text, code] = [words.value, language.value];
    if (text) untracked(() => say(text, code));
  });
  const stopListening = listenToMediaKeys(guide);
  playback.isSpeaking = () => performance.now() < quietUntil;

  return () => {
    stopSaying();
    stopListening();
    playback.isSpeaking = undefined;
    latest = undefined;
    speechSynthesis.cancel();
  };
}
