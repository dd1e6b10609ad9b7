import { computed } from "@preact/signals";
import type { Draft } from "../entry/draft";
import { sameTiles } from "../game/boards";
import type { Snapshot } from "../game/snapshot";
import { fragmentOf } from "../game/timeline";
import { addressWriter } from "../platform/address";
import { visitStore } from "../platform/store";
import type { App } from "./app";
import { fromHistoryState, toHistoryState } from "./history-state";
import { keepVisit, lastVisit } from "./visit";

interface Present {
  game: Snapshot;
  draft: Draft | undefined;
}

/**
 * Keeps the address and the game in step: a new puzzle adds a history entry, and a move replaces it.
 * A puzzle being entered has its entry from the start, so that Back and reload do not lose it. The
 * latest entry is stored too, for a visit without a link.
 * Returns the function that writes a waiting change at once.
 */
export function followAddress(app: App): () => void {
  const capture = (): Present => ({ game: app.game.snapshot(), draft: app.entry.draft.value });
  const present = computed(capture);
  /** The page as last seen. Undefined while the address is being read. */
  let seen: Present | undefined;
  /** A broken link keeps its entry, so that the user can go back and mend it. */
  let needsNewEntry = false;

  const writer = addressWriter(write);

  function write(): void {
    if (!seen) return;
    const { game, draft } = seen;
    const visit = { link: fragmentOf(game.timeline), state: toHistoryState(game, draft) };
    const isOver = !draft && sameTiles(game.timeline.board, game.timeline.goal);
    keepVisit(visitStore, isOver ? undefined : visit);
    history[needsNewEntry ? "pushState" : "replaceState"](visit.state, "", visit.link);
    needsNewEntry = false;
  }

  function read(): void {
    writer.cancel();
    seen = undefined;
    const resumed = location.hash ? undefined : lastVisit(visitStore);
    const { link, state } = resumed ?? { link: location.hash, state: history.state };
    const { game, draft } = fromHistoryState(state);
    const result = app.game.openLink(link, game);
    app.entry.restore(draft);
    seen = present.value;
    needsNewEntry = result === "broken" && !resumed;
    if (!needsNewEntry) writer.request();
  }

  /** A running timer changes without a move, so it is read once more. */
  function save(): void {
    if (seen?.game.elapsed !== undefined) {
      seen = capture();
      writer.request();
    }
    writer.flush();
  }

  read();
  present.subscribe((now) => {
    if (!seen || now === seen) return;
    const [before, { start, goal, moves }] = [seen.game.timeline, now.game.timeline];
    const isNewPuzzle = start !== before.start || goal !== before.goal;
    if (!seen.draft && (now.draft || isNewPuzzle)) {
      writer.flush();
      needsNewEntry = true;
    }
    seen = now;
    // A long link takes long to write, and so is written less often.
    writer.request(Math.min(5, 1 + moves.length / 5000));
    // Back must find the new entry there.
    if (needsNewEntry) writer.flush();
  });
  addEventListener("popstate", read);
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
  return save;
}
