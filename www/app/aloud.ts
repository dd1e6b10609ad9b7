import { computed } from "@preact/signals";
import type { App } from "./app";

/**
 * Downloads the speech module on first use, and starts or stops it whenever the setting changes.
 */
export function speakWhenAsked(app: App): void {
  const { game, lesson, teaching, watch, isGuiding } = app;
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

  computed(() => game.settings.value.readAloud && "speechSynthesis" in window).subscribe((isOn) => {
    speaking = speaking.then((stop) => {
      stop?.();
      return isOn ? start() : undefined;
    });
  });
}
