import type { VNode } from "preact";
import { pictureTexts } from "../../locales/pictures";
import { readingOf } from "../../pictures/reopen";
import { readAgain } from "../../pictures/transitions";
import { Button } from "../../ui/Button";
import { useNotices } from "../../ui/context";
import { failureOn } from "../board-input";
import type { Draft } from "../draft";
import { useEditor } from "./context";

/** What became of the picture, and the way back to it from entry by taps. It gives way to a newer alert. */
export function PictureNotice({ draft: { picture, step, board } }: { draft: Draft }): VNode | null {
  const editor = useEditor();
  if (useNotices().current.value || failureOn(board)) return null;
  const byTaps = step !== "picture";
  const adjust = <Button label={pictureTexts.adjust} onPress={() => editor.showPicture()} />;
  if (picture?.kind === "failed") {
    // The core's own refusal would only come again.
    const retry = !picture.cause.fault && (
      <Button label={pictureTexts.retry} onPress={() => editor.editPicture(readAgain)} />
    );
    return (
      <div class="notice">
        <p role="alert">
          {picture.cause.message ? pictureTexts.unread(picture.cause) : pictureTexts.noReader}
        </p>
        {retry || (byTaps && adjust)}
      </div>
    );
  }
  if (!byTaps) return null;
  if (readingOf(editor.piecesInHand)) {
    return (
      <div class="notice" data-calm>
        <p>{pictureTexts.misread}</p>
        <Button label={pictureTexts.reopen} onPress={() => editor.reopenReading()} />
      </div>
    );
  }
  if (!picture || picture.kind === "awaited") return null;
  const read = picture.kind === "pieces" ? picture : undefined;
  const noFit = read?.arrangement.fits === false;
  const advice = read?.copied ? pictureTexts.copied : pictureTexts.copyNumbers;
  return (
    <div class="notice" data-calm>
      <p role={noFit ? "alert" : undefined}>{noFit ? pictureTexts.noFit : advice}</p>
      {adjust}
    </div>
  );
}
