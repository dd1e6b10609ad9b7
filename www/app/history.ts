// Keeps the address, the browser's history and the saved game in step with the app.
//
// A new puzzle adds a history entry, and a move replaces it. A puzzle being entered has an entry
// from the start, so that Back and reload do not lose it. The latest entry is also saved, and a
// visit without a link resumes it.

import { computed } from "@preact/signals";
import { downloadFor } from "../core/links";
import { addressWriter } from "../platform/address";
import { showWaitFor } from "../platform/waiting";
import type { App } from "./app";
import { isFinished, keyOf, type Scene, savedVisit, saveVisit, sceneOf, visitOf } from "./visit";

/**
 * Opens the game in the address, and then writes every change back. Writes are throttled, so this
 * returns a function that flushes the pending one.
 */
export async function followAddress(app: App): Promise<() => void> {
  const store = app.storage("visit");
  const present = computed(() => app.scene());
  const writer = addressWriter(write);
  /** The scene that the address is to show. Undefined while the address is being read. */
  let seen: Scene | undefined;
  let needsNewEntry = false;
  /** The link that this tab last saved. Any other that is found there came from another tab. */
  let savedLink: string | undefined;
  /**
   * Counts the calls of `read`, so that a call can tell that a newer one began during its download.
   */
  let reads = 0;

  /** Writes the latest scene to the saved game and to the browser's history. */
  function write(): void {
    if (!seen) return;
    const visit = visitOf(seen);
    keepSavedGameOfAnotherTab(seen, false);
    saveVisit(store, isFinished(seen) ? undefined : visit);
    savedLink = visit.link;
    history[needsNewEntry ? "pushState" : "replaceState"](visit.state, "", visit.link);
    needsNewEntry = false;
  }

  /** Moves a game that another tab saved to "Earlier puzzles", before `scene` overwrites it. */
  function keepSavedGameOfAnotherTab(scene: Scene, offerUndo: boolean): void {
    const saved = savedVisit(store);
    if (!saved || saved.link === savedLink) return;
    savedLink = saved.link;
    app.keepVisit(saved, scene, { offerUndo });
  }

  /** Opens the game in the address, or the saved game if the address has no link. */
  async function read(): Promise<void> {
    writer.cancel();
    seen = undefined;
    const thisRead = ++reads;
    const resumed = location.hash ? undefined : savedVisit(store);
    const isFreshLink = !resumed && history.state === null;
    const visit = resumed ?? { link: location.hash, state: history.state };
    const download = downloadFor(visit.link);
    const failure = download && (await showWaitFor(download).catch((error: unknown) => error));
    if (thisRead !== reads) return;
    let isBroken = false;
    try {
      if (failure) throw failure;
      const scene = sceneOf(visit);
      if (scene) app.reopen(scene);
      // Do not offer Undo after Back, Forward or a reload. The browser's own buttons serve for
      // that.
      if (!isFreshLink) app.dismissUndo();
    } catch (error) {
      app.game.notices.showError("broken-link", error);
      isBroken = true;
    }
    keepSavedGameOfAnotherTab(present.value, isFreshLink);
    seen = present.value;
    // A broken link keeps its entry, so that the user can go back and mend it.
    needsNewEntry = isBroken && !resumed;
    if (!needsNewEntry) writer.request();
  }

  /**
   * Flushes the pending write, with the timer's current value, which changes even without a move.
   */
  function save(): void {
    if (seen?.game.elapsed !== undefined) {
      seen = app.scene();
      writer.request();
    }
    writer.flush();
  }

  await read();
  present.subscribe((now) => {
    if (!seen || now === seen) return;
    // Push a history entry for each new puzzle. The puzzle that follows a draft reuses the draft's
    // entry.
    if (seen.activity.kind !== "entering" && keyOf(now) !== keyOf(seen)) {
      writer.flush();
      needsNewEntry = true;
    }
    seen = now;
    // Charge the rate limiter more for a long link, which is slow to write.
    writer.request(Math.min(5, 1 + now.game.timeline.moves.length / 5000));
    // Push the new entry at once, in case the user presses Back before the throttled write.
    if (needsNewEntry) writer.flush();
  });
  addEventListener("popstate", read);
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
  return save;
}
