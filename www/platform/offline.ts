import { type ReadonlySignal, type Signal, signal } from "@preact/signals";

const stored = signal(false);

/** Whether the whole site is stored on the device. */
export const worksOffline: ReadonlySignal<boolean> = stored;

/**
 * Installs the service worker, which holds one whole version of the page. A newer one waits until
 * it would interrupt nothing, and then every tab reloads, so that none mixes old files with new.
 */
export async function workOffline(
  update: Signal<(() => void) | undefined>,
  saveGame: () => void,
): Promise<void> {
  let touched = false;
  for (const kind of ["pointerdown", "keydown"]) {
    addEventListener(kind, () => {
      touched = true;
    });
  }

  try {
    const { serviceWorker } = navigator;
    let controlled = serviceWorker.controller !== null;
    serviceWorker.addEventListener("controllerchange", () => {
      if (controlled) {
        saveGame();
        location.reload();
      }
      controlled = true;
    });

    const registration = await serviceWorker.register("./sw.js");
    const checkForUpdate = (): void => {
      const { waiting, active, installing } = registration;
      installing?.addEventListener("statechange", checkForUpdate);
      if (!waiting || !active) return;
      const takeOver = (): void => waiting.postMessage({ type: "SKIP_WAITING" });
      if (touched) update.value = takeOver;
      else takeOver();
    };
    registration.addEventListener("updatefound", checkForUpdate);
    checkForUpdate();
    // A service worker becomes active only once it has stored every file.
    await serviceWorker.ready;
    stored.value = true;
  } catch {
    // Without service workers, as over plain HTTP, the page just needs its connection.
  }
}
