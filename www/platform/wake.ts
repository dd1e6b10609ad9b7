// Keeps the screen from dimming, with the Screen Wake Lock API.

import { effect } from "@preact/signals";

/**
 * Keeps the screen on while that is needed and the page is visible. Safari refuses without a tap,
 * so while no lock is held it is asked again whenever a signal that `needed` reads has changed.
 */
export function stayAwakeWhile(needed: () => boolean): void {
  let lock: WakeLockSentinel | undefined;
  let isAsking = false;

  async function update(): Promise<void> {
    const wanted = needed() && document.visibilityState === "visible";
    if (!wanted) {
      lock?.release();
      lock = undefined;
    }
    if (!wanted || isAsking || (lock && !lock.released)) return;
    isAsking = true;
    // A browser may refuse, as on a low battery, and then the screen just dims as usual.
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    isAsking = false;
    if (lock && !needed()) update();
  }

  effect(() => void update());
  document.addEventListener("visibilitychange", update);
}
