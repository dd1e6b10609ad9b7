// Named values in `localStorage`, each a JSON object with a version.

import { reportStorageFailure } from "./keeping";

/** Reads and writes one stored string. Either call may throw if storage is blocked or full. */
export interface Store {
  read(): string | null;
  write(text: string): void;
}

const VERSION = 1;

/** Gives the store of that name. */
export type Storage = (name: "settings" | "visit" | "earlier" | "results" | "techniques") => Store;

export const localStore: Storage = (name) => ({
  read: () => localStorage.getItem(`slidepath.${name}`),
  write: (text) => localStorage.setItem(`slidepath.${name}`, text),
});

export const settingsStore = localStore("settings");

function parse(store: Store): Record<string, unknown> {
  try {
    const data: unknown = JSON.parse(store.read() ?? "{}");
    return typeof data === "object" ? { ...data } : {};
  } catch {
    return {};
  }
}

/** Returns the stored values, unvalidated, or `{}` if they are damaged or from another version. */
export function readStored(store: Store): Record<string, unknown> {
  const stored = parse(store);
  return stored.version === VERSION ? stored : {};
}

/**
 * Merges `change` into the stored object, so that keys written by another tab survive. Returns
 * whether it was stored, and warns the user if the browser refused it. Data from a newer version is
 * never overwritten: that returns false with no warning.
 */
export function writeStored(store: Store, change: object): boolean {
  const stored = parse(store);
  if (typeof stored.version === "number" && stored.version > VERSION) return false;
  try {
    store.write(JSON.stringify({ ...stored, ...change, version: VERSION }));
    return true;
  } catch {
    reportStorageFailure();
    return false;
  }
}
