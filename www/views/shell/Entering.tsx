import type { VNode } from "preact";
import type { App } from "../../app/app";
import { loadReader } from "../../core/reader";
import { EntryView } from "../entry/EntryView";
import { WatchButtons } from "../live/WatchButtons";

export async function loadEntering(): Promise<typeof Entering> {
  await loadReader();
  return Entering;
}

/** Every way to bring a puzzle. They are downloaded together, so that no button arrives late. */
function Entering({ app: { entry, watch } }: { app: App }): VNode {
  return (
    <EntryView entry={entry}>
      <WatchButtons entry={entry} watch={watch} />
    </EntryView>
  );
}
