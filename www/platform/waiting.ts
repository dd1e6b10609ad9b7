// Tracks the downloads that the user is waiting for and that have no placeholder of their own.

import { computed, type ReadonlySignal, signal } from "@preact/signals";

const pending = signal(0);

export const isWaiting: ReadonlySignal<boolean> = computed(() => pending.value > 0);

/**
 * Returns the result of a download. Until it arrives or fails, the page says that it is loading.
 */
export async function showWaitFor<Result>(download: Promise<Result>): Promise<Result> {
  pending.value++;
  try {
    return await download;
  } finally {
    pending.value--;
  }
}
