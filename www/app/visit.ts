import { readStored, type Store, writeStored } from "../platform/store";

/** A history entry: its link, and what is kept beside that. */
export interface Visit {
  link: string;
  state: unknown;
}

/** The game or the entry that was in progress in the last tab used, if any was. */
export function lastVisit(store: Store): Visit | undefined {
  const { link, state } = readStored(store);
  return typeof link === "string" && link ? { link, state } : undefined;
}

export function keepVisit(store: Store, visit: Visit | undefined): void {
  writeStored(store, visit ?? { link: "", state: null });
}
