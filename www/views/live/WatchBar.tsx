import type { VNode } from "preact";
import type { Watch } from "../../live/watch";
import { liveTexts } from "../../locales/live";
import { Button } from "../../ui/Button";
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

/** What is being watched, whether the board is seen in it, and the way out. */
export function WatchBar({ watch }: { watch: Watch }): VNode {
  const seen = watch.follower.seen.value;
  const slipped = seen === "board" && watch.follower.slipped.value;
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

/** Lies over the board until the real one is found, so that the user can aim the camera. */
export function Viewfinder({ watch }: { watch: Watch }): VNode | null {
  if (watch.source !== "camera" || watch.follower.hasFound.value) return null;
  return (
    <div class="viewfinder">
      <Preview stream={watch.stream} />
    </div>
  );
}
