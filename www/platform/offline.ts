// Installs the service worker, which stores the whole site, and handles the arrival of a new
// version.
//
// A new service worker takes over as soon as it is ready, so that the next tab gets the new
// version. Tabs that are open keep running their own version, whose files
// public/earlier-versions.js keeps.

import { type ReadonlySignal, type Signal, signal } from "@preact/signals";

const stored = signal(false);
const settled = signal(false);

/** Whether the whole site is stored on the device. */
export const worksOffline: ReadonlySignal<boolean> = stored;

/**
 * Whether the site is stored and no new version is on its way. Prefetching sooner would download a
 * file twice, or keep the old service worker busy, which in Chromium delays the new one by 30 s.
 */
export const mayPrefetch: ReadonlySignal<boolean> = settled;

/**
 * Sets `update` to the function that reloads this tab, once there is a new version. A tab reloads
 * unasked only if it is the one that was opened last and the user has not touched it.
 */
export async function workOffline(
  update: Signal<(() => void) | undefined>,
  saveGame: () => void,
): Promise<void> {
  function reload(): void {
    saveGame();
    location.reload();
  }

  try {
    const { serviceWorker } = navigator;
    const isJustOpened = watchForUse();
    // On a first visit, the first service worker to take over holds the version that is running.
    let isControlled = serviceWorker.controller !== null;
    serviceWorker.addEventListener("controllerchange", () => {
      if (!isControlled) isControlled = true;
      else if (isJustOpened()) reload();
      else update.value = reload;
    });

    const registration = await serviceWorker.register("./sw.js");
    activateUpdates(registration);
    // A service worker becomes active only once it has stored every file.
    await serviceWorker.ready;
    stored.value = true;

    // Looking for a new version fails when the device is offline.
    await registration.update().catch(() => undefined);
    settled.value = !registration.installing && !registration.waiting;
  } catch {
    // Without service workers, as over plain HTTP, the page just needs its connection.
  }
}

/** Returns a function that is true until the user touches this tab or opens the site in another. */
function watchForUse(): () => boolean {
  let isJustOpened = true;
  const tabs = new BroadcastChannel("slidepath-opened");
  function markUsed(): void {
    isJustOpened = false;
    tabs.close();
  }
  tabs.postMessage("opened");
  tabs.onmessage = markUsed;
  // A screen reader may send a click with no pointer event before it.
  for (const kind of ["pointerdown", "click", "keydown", "paste", "drop"]) {
    addEventListener(kind, markUsed, { capture: true, once: true });
  }
  return () => isJustOpened;
}

/** Tells each new service worker to take over once it has stored its files. */
function activateUpdates(registration: ServiceWorkerRegistration): void {
  function check(): void {
    registration.installing?.addEventListener("statechange", check);
    registration.waiting?.postMessage({ type: "SKIP_WAITING" });
  }
  registration.addEventListener("updatefound", check);
  check();
}
