// The views of a watch in progress: a bar in the panel, and the camera's viewfinder.

import type { VNode } from "preact";
import { WHOLE_FRAME } from "../../live/area";
import { liveTexts } from "../../locales/live";
import { Button } from "../../ui/Button";
import { useApp } from "../context";
import { AreaPicker } from "./AreaPicker";
import "./live.css";

function Preview({ stream }: { stream: MediaStream }): VNode {
  const show = (video: HTMLVideoElement | null): void => {
    if (video && video.srcObject !== stream) video.srcObject = stream;
  };
  // Restarts the preview, which phones pause when the user switches apps. Removing the element
  // from the page also fires `pause`, and then it must stay paused.
  const resume = ({ currentTarget: video }: { currentTarget: HTMLVideoElement }): void => {
    if (video.isConnected) video.play().catch(() => undefined);
  };
  return (
    <video
      ref={show}
      onPause={resume}
      onClick={resume}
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
  // A slip is a move that departs from the solution. Lessons accept any move, so they have no
  // slips.
  const slipped = seen === "board" && !app.lesson.value && watch.follower.slipped.value;
  let state: string = seen;
  let message = liveTexts.seen[seen];
  if (slipped) {
    state = "slip";
    message = liveTexts.slipped;
  }
  // Report a frozen video, unless it is a shared screen and there is advice about its last frame.
  // That frame is still being read, so the advice still applies.
  const hasAdvice = slipped || (seen !== "board" && seen !== "seeking");
  if (watch.isFrozen.value && (watch.source === "camera" || !hasAdvice)) {
    state = "frozen";
    message = liveTexts.frozen[watch.source];
  }
  const isPointing = watch.isPointing.value;
  if (isPointing) message = liveTexts.pointing;
  const canPoint =
    watch.source === "screen" && !isPointing && seen !== "board" && seen !== "hidden";
  return (
    <>
      <div class="watch-bar" data-seen={state}>
        <Preview stream={watch.stream} />
        <p aria-live="polite">{message}</p>
        <Button label={liveTexts.stop} onPress={() => watch.stop()} />
      </div>
      {seen === "doubtful-pieces" && (
        <Button label={liveTexts.checkPieces} look="tinted" onPress={() => watch.checkPieces()} />
      )}
      {canPoint && (
        <Button
          label={liveTexts.point}
          onPress={() => {
            watch.isPointing.value = true;
          }}
        />
      )}
      {isPointing && (
        <Button label={liveTexts.wholeScreen} onPress={() => watch.pointAt(WHOLE_FRAME)} />
      )}
    </>
  );
}

/** Takes the board's place while the user points at the game, or aims the camera to find it. */
export function Viewfinder(): VNode | null {
  const watch = useApp().watch.value;
  if (watch?.isPointing.value)
    return (
      <div class="viewfinder" data-pointing>
        <AreaPicker aspect={watch.aspect} onPick={(area) => watch.pointAt(area)}>
          <Preview stream={watch.stream} />
        </AreaPicker>
      </div>
    );
  if (watch?.source !== "camera" || watch.follower.hasFound.value) return null;
  return (
    <div class="viewfinder">
      <Preview stream={watch.stream} />
    </div>
  );
}
