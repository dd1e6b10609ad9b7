import { computed } from "@preact/signals";
import { fragmentOf } from "../game/timeline";
import { addressWriter } from "../platform/address";
import type { App } from "./app";
import { fromHistoryState, toHistoryState, toRemember } from "./history-state";

/**
 * Keeps the address and the game in step: a new puzzle adds a history entry, and a move replaces it.
 * A puzzle being entered has its entry from the start, so that Back and reload do not lose it.
 * Returns the function that writes a waiting change at once.
 */
export function followAddress(app: App): () => void {
  const present = computed(() => ({
    game: app.game.session.timeline.value,
    remembered: toRemember(app),
  }));
  /** The page as last seen. Undefined while the address is being read. */
  let seen: typeof present.value | undefined;
  /** A broken link keeps its entry, so that the user can go back and mend it. */
  let needsNewEntry = false;

  const writer = addressWriter(write);

  function write(): void {
    if (!seen) return;
    history[needsNewEntry ? "pushState" : "replaceState"](
      toHistoryState(seen.remembered),
      "",
      fragmentOf(seen.game),
    );
    needsNewEntry = false;
  }

  function read(): void {
    writer.cancel();
    seen = undefined;
    const { solution, draft, lap, photo } = fromHistoryState(history.state);
    const result = app.game.openLink(location.hash, solution);
    app.entry.restore(draft);
    if (result === "opened") {
      app.coach.stopwatch.lap.value = lap;
      app.game.tileImages.id.value = photo;
    }
    seen = present.value;
    needsNewEntry = result === "broken";
    if (result === "empty") writer.request();
  }

  read();
  present.subscribe((now) => {
    if (!seen || now === seen) return;
    const { game, remembered } = now;
    const isNewPuzzle = game.start !== seen.game.start || game.goal !== seen.game.goal;
    if (!seen.remembered.draft && (remembered.draft || isNewPuzzle)) {
      writer.flush();
      needsNewEntry = true;
    }
    seen = now;
    // A long link takes long to write, and so is written less often.
    writer.request(Math.min(5, 1 + game.moves.length / 5000));
    // Back must find the new entry there.
    if (needsNewEntry) writer.flush();
  });
  addEventListener("popstate", read);
  addEventListener("pagehide", writer.flush);
  document.addEventListener("visibilitychange", writer.flush);
  return writer.flush;
}
