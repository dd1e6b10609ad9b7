// Warns the user when the browser fails to store their data, and asks the browser not to evict it.

import { effect, signal } from "@preact/signals";

/** Whether the warning is on show. Unlike other notices, it stays until the user dismisses it. */
export const showsStorageWarning = signal(false);

let hasWarned = false;

/** Shows the warning, at most once a visit, because full or blocked storage fails at every move. */
export function reportStorageFailure(): void {
  if (hasWarned) return;
  hasWarned = true;
  showsStorageWarning.value = true;
}

/** Whether a request for persistent storage opens a permission prompt. Only Firefox's does. */
export function promptsForPersistence(): boolean {
  return navigator.userAgent.includes("Firefox/");
}

/** Asks the browser to exempt this site's storage from eviction. Returns whether it agreed. */
export async function requestPersistence(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    // An address without https has no `navigator.storage`.
    return false;
  }
}

/**
 * Requests persistent storage once, as soon as `hasDataToKeep` is true. It does nothing where that
 * would interrupt the user with a prompt: there, "Your results" has a button for the request.
 */
export function persistWhen(hasDataToKeep: () => boolean): void {
  let mayAsk = !promptsForPersistence();
  effect(() => {
    if (!mayAsk || !hasDataToKeep()) return;
    mayAsk = false;
    requestPersistence();
  });
}
