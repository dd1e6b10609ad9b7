// The "Earlier puzzles" list: scenes that were replaced while they held the user's work, newest
// first. The list is kept in storage, so a puzzle can be restored even after a reload.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { ifSound, listOf } from "../platform/schemas";
import { readStored, type Store, writeStored } from "../platform/store";
import { keyOf, type Scene, sceneOf, type Visit, visitOf, visitSchema } from "./visit";

const MOST_KEPT = 10;

const entrySchema = v.object({ key: v.string(), visit: visitSchema });

const identifiedSchema = v.object({ game: v.object({ puzzle: v.object({ id: v.string() }) }) });

interface Entry {
  key: string;
  visit: Visit;
}

export class Shelf {
  private readonly store: Store;
  private readonly entries = signal<Entry[]>([]);
  /** Set after a failed write. Storage is then out of date, so the entries in memory are used. */
  private isUnsaved = false;

  readonly scenes: ReadonlySignal<Scene[]> = computed(() =>
    this.entries.value.flatMap(({ visit }) => ifSound(() => sceneOf(visit)) ?? []),
  );

  constructor(store: Store) {
    this.store = store;
    this.entries.value = this.latest();
  }

  /** Adds a scene at the front, and removes any older entry for the same puzzle. */
  add(scene: Scene): void {
    const key = keyOf(scene);
    this.write([{ key, visit: visitOf(scene) }, ...this.allBut(key)]);
  }

  /** Adds a visit at the front of the shelf without parsing its link, which may be a variant's. */
  addUnread(visit: Visit): void {
    const key = v.is(identifiedSchema, visit.state) ? visit.state.game.puzzle.id : visit.link;
    this.write([{ key, visit }, ...this.allBut(key)]);
  }

  remove(scene: Scene): void {
    const key = keyOf(scene);
    if (this.latest().some((entry) => entry.key === key)) this.write(this.allBut(key));
  }

  private allBut(key: string): Entry[] {
    return this.latest().filter((entry) => entry.key !== key);
  }

  /** Reads the entries from storage each time, since another tab may have changed them. */
  private latest(): Entry[] {
    if (this.isUnsaved) return this.entries.peek();
    return v.parse(listOf(entrySchema), readStored(this.store).entries);
  }

  private write(entries: Entry[]): void {
    const kept = entries.slice(0, MOST_KEPT);
    this.entries.value = kept;
    this.isUnsaved = !writeStored(this.store, { entries: kept });
  }
}
