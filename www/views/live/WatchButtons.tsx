// The buttons that start watching a shared screen or the camera.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { editorOf } from "../../entry/editor";
import { canCapture, capture, release, type Source } from "../../live/capture";
import { Watch } from "../../live/watch";
import { liveTexts } from "../../locales/live";
import { Button } from "../../ui/Button";
import { useApp } from "../context";
import "./live.css";

const SOURCES: Source[] = ["screen", "camera"];

export function WatchButtons(): VNode | null {
  const app = useApp();
  const asking = useSignal(false);

  async function begin(source: Source): Promise<void> {
    app.game.notices.clear();
    asking.value = true;
    const stream = await capture(source);
    asking.value = false;
    if ("kind" in stream) return app.game.notices.show(stream);
    // The user may have gone on to something else while the browser asked.
    if (!app.draft.value) return release(stream);
    app.beginWatch(new Watch(app, source, stream, editorOf(app).expectedGoal));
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
