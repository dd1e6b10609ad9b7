import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { editorOf } from "../../entry/editor";
import type { Entry } from "../../entry/entry";
import { canCapture, capture, release, type Source } from "../../live/capture";
import { Watch } from "../../live/watch";
import { liveTexts } from "../../locales/live";
import { Button } from "../../ui/Button";
import "./live.css";

const SOURCES: Source[] = ["screen", "camera"];

export function WatchButtons({
  entry,
  watch,
}: {
  entry: Entry;
  watch: Signal<Watch | undefined>;
}): VNode | null {
  const asking = useSignal(false);

  async function begin(source: Source): Promise<void> {
    entry.game.notices.clear();
    asking.value = true;
    const stream = await capture(source);
    asking.value = false;
    if ("kind" in stream) return entry.game.notices.show(stream);
    // The user may have gone on to something else while the browser asked.
    if (!entry.draft.value) return release(stream);
    const goal = editorOf(entry).expectedGoal;
    watch.value?.stop();
    entry.leave();
    watch.value = new Watch(entry, source, stream, goal);
  }

  const sources = SOURCES.filter(canCapture);
  if (sources.length === 0) return null;
  return (
    <div class="watch-buttons">
      {sources.map((source) => (
        <Button
          key={source}
          label={liveTexts.watch[source]}
          icon={source}
          disabled={asking.value}
          onPress={() => begin(source)}
        />
      ))}
    </div>
  );
}
