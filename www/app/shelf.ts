// The puzzles that were replaced while they held some of the user's work, the latest first.
// They are stored, so that Undo and "Earlier puzzles" can bring one back, also after a reload.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { ifSound, listOf } from "../platform/schemas";
import { readStored, type Store, writeStored } from "../platform/store";
import { keyOf, type Scene, sceneOf, type Visit, visitOf, visitSchema } from "./visit";

const MOST_KEPT = 10;

const entrySchema = v.object({ key: v.string(), visit: visitSchema });

interface Entry {
  key: string;
  visit: Visit;
}

export class Shelf {
  private readonly store: Store;
  private readonly entries = signal<Entry[]>([]);
  /** The keys that this tab has read or written. Any other stored key was added by another tab. */
  private seen = new Set<string>();

  readonly scenes: ReadonlySignal<Scene[]> = computed(() =>
    this.entries.value.flatMap(({ visit }) => ifSound(() => sceneOf(visit)) ?? []),
  );

  constructor(store: Store) {
    this.store = store;
    this.entries.value = this.addedElsewhere();
  }

  /** Puts a scene first, in place of any earlier state of the same puzzle. */
  add(scene: Scene): void {
    const key = keyOf(scene);
    this.write([{ key, visit: visitOf(scene) }, ...this.allBut(key)]);
  }

  remove(scene: Scene): void {
    const key = keyOf(scene);
    if (this.entries.peek().some((entry) => entry.key === key)) this.write(this.allBut(key));
  }

  private allBut(key: string): Entry[] {
    return [...this.addedElsewhere(), ...this.entries.peek()].filter((entry) => entry.key !== key);
  }

  private addedElsewhere(): Entry[] {
    const stored = v.parse(listOf(entrySchema), readStored(this.store).entries);
    const added = stored.filter(({ key }) => !this.seen.has(key));
    for (const { key } of added) this.seen.add(key);
    return added;
  }

  private write(entries: Entry[]): void {
    const kept = entries.slice(0, MOST_KEPT);
    for (const { key } of kept) this.seen.add(key);
    this.entries.value = kept;
    writeStored(this.store, { entries: kept });
  }
}
