// The events inside which a browser lets a page start speech or sound.

/** The events that count as a user gesture. `touchend` covers swipes, which fire no `click`. */
const GESTURES = ["click", "keydown", "touchend"];

/** Calls `listener` inside every tap, swipe and key press, after the page's own handlers. */
export function onGesture(listener: () => void, signal?: AbortSignal): void {
  for (const type of GESTURES) addEventListener(type, listener, { signal });
}
