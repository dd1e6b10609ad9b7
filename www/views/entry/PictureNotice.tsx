// Says what became of the picture, and leads back to it from entry by taps.

import type { VNode } from "preact";
import type { Draft } from "../../entry/draft";
import { pictureTexts } from "../../locales/pictures";
import { fitsBadly, showsNoBoard } from "../../pictures/doubts";
import type { PictureDraft } from "../../pictures/draft";
import { readAgain } from "../../pictures/transitions";
import { Button } from "../../ui/Button";
import { useGame } from "../context";
import { findings } from "../pictures/prompts";
import { useEditor } from "./context";

/** Draws the notice about the picture, unless another notice or a parse failure is shown. */
export function PictureNotice({ draft }: { draft: Draft }): VNode | null {
  const { step, board } = draft;
  const editor = useEditor();
  const { picture } = editor;
  if (useGame().notices.current.value || board.failure) return null;
  const byTaps = step !== "picture";
  const adjust = (
    <Button label={pictureTexts.adjust} onPress={() => editor.dispatch({ kind: "show-picture" })} />
  );
  if (showsNoBoard(picture) && !byTaps) {
    return (
      <div class="notice">
        <p role="alert">{pictureTexts.noBoard}</p>
      </div>
    );
  }
  if (picture?.kind === "failed" && !showsNoBoard(picture)) {
    // Offer a retry only if there is no `fault`, because the core would refuse the same picture
    // again.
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
  if (step !== "board") return null;
  if (editor.mayReopenReading) {
    return (
      <div class="notice" data-calm>
        <p>{pictureTexts.misread}</p>
        <Button label={pictureTexts.reopen} onPress={() => editor.reopenReading()} />
      </div>
    );
  }
  if (!picture || picture.kind === "awaited") return null;
  return (
    <div class="notice" data-calm>
      <p>{advice(picture)}</p>
      {adjust}
    </div>
  );
}

function advice(picture: PictureDraft): string {
  if (picture.kind === "numbers") return pictureTexts.sentences(findings(picture));
  if (picture.kind !== "pieces") return pictureTexts.copyNumbers;
  return fitsBadly(picture) ? pictureTexts.noFit : pictureTexts.copied;
}
