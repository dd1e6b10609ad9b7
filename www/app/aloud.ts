// Connects the "Read moves aloud" setting to the speech module, which is downloaded on demand.

import { computed } from "@preact/signals";
import { onGesture } from "../live/gestures";
import type { App } from "./app";

/**
 * Downloads the speech module on first use, and starts or stops it whenever the setting changes.
 */
export function speakWhenAsked(app: App): void {
  const { game, lesson, teaching, watch, isGuiding } = app;
  const isWanted = computed(() => game.settings.value.readAloud && "speechSynthesis" in window);
  let isUnlocked = false;
  let speaking: Promise<(() => void) | undefined> = Promise.resolve(undefined);

  async function start(): Promise<(() => void) | undefined> {
    try {
      const { readAloud } = await import("../live/speech");
      return await readAloud({
        game,
        isGuiding,
        slipped: () => watch.value?.follower.slipped.value === true,
        taught: () => lesson.value && (teaching.value?.toSay() ?? ""),
        next: () => app.next(),
      });
    } catch (error) {
      game.notices.showError("load-failed", error);
      return undefined;
    }
  }

  /**
   * Speaks an empty text. On iOS, `speak()` does nothing and fires no event until it has been
   * called once inside a gesture. That call cannot wait for the speech module to download.
   */
  function unlock(): void {
    if (isUnlocked || !isWanted.peek()) return;
    const utterance = new SpeechSynthesisUtterance("");
    utterance.onend = utterance.onerror = () => {
      isUnlocked = true;
    };
    speechSynthesis.speak(utterance);
  }

  // Unlock speech in the tap that turns the setting on. If the setting was already on when the page
  // loaded, unlock it in the first gesture instead.
  onGesture(unlock);
  isWanted.subscribe((isOn) => {
    unlock();
    speaking = speaking.then((stop) => {
      stop?.();
      return isOn ? start() : undefined;
    });
  });
}
