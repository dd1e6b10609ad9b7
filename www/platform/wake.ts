import type { ReadonlySignal } from "@preact/signals";

/** Keeps the screen on for as long as the signal is true and the page is visible. */
export function stayAwakeWhile(needed: ReadonlySignal<boolean>): void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  function update(): void {
    lock?.then((held) => held?.release());
    const wanted = needed.peek() && document.visibilityState === "visible";
    // A browser may refuse, as on a low battery, and then the screen just dims as usual.
    lock = wanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  }

  needed.subscribe(update);
  document.addEventListener("visibilitychange", update);
}
