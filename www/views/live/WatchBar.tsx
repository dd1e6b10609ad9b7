// The views of a watch in progress: a bar in the panel, and the camera's viewfinder.

import type { VNode } from "preact";
import { liveTexts } from "../../locales/live";
import { Button } from "../../ui/Button";
import { useApp } from "../context";
import "./live.css";

function Preview({ stream }: { stream: MediaStream }): VNode {
  const show = (video: HTMLVideoElement | null): void => {
    if (video && video.srcObject !== stream) video.srcObject = stream;
  };
  return (
    <video
      ref={show}
      aria-label={liveTexts.preview}
      autoPlay
      muted
      playsInline
      disablePictureInPicture
    />
  );
}

/** Shows what is being watched and whether the board is seen in it, with the button to stop. */
export function WatchBar(): VNode | null {
  const app = useApp();
  const watch = app.watch.value;
  if (!watch) return null;
  const seen = watch.follower.seen.value;
  // A lesson accepts any move, so none is a slip.
  const slipped = seen === "board" && !app.lesson.value && watch.follower.slipped.value;
  return (
    <>
      <div class="watch-bar" data-seen={slipped ? "slip" : seen}>
        <Preview stream={watch.stream} />
        <p aria-live="polite">{slipped ? liveTexts.slipped : liveTexts.seen[seen]}</p>
        <Button label={liveTexts.stop} onPress={() => watch.stop()} />
      </div>
      {seen === "doubtful-pieces" && (
        <Button label={liveTexts.checkPieces} look="tinted" onPress={() => watch.checkPieces()} />
      )}
    </>
  );
}

/** Takes the board's place until the real one is found, so that the user can aim the camera. */
export function Viewfinder(): VNode | null {
  const watch = useApp().watch.value;
  if (watch?.source !== "camera" || watch.follower.hasFound.value) return null;
  return (
    <div class="viewfinder">
      <Preview stream={watch.stream} />
    </div>
  );
}
