import type { VNode } from "preact";
import { pictureTexts } from "../../locales/pictures";
import { Button } from "../../ui/Button";
import { useNotices } from "../../ui/context";
import { failureOn } from "../board-input";
import type { Draft } from "../draft";
import { useEditor } from "./context";

/** What became of the picture, and the way back to it from entry by taps. It gives way to a newer alert. */
export function PictureNotice({ draft: { picture, step, board } }: { draft: Draft }): VNode | null {
  const editor = useEditor();
  const outranked = useNotices().current.value || failureOn(board);
  if (!picture?.scrambled || outranked) return null;
  const { failure, arrangement } = picture;
  const byTaps = step !== "picture";
  if (!failure && !byTaps) return null;
  const noFit = arrangement?.fits === false;
  return (
    <div class="notice" data-calm={!failure || undefined}>
      <p role={failure || noFit ? "alert" : undefined}>
        {failure
          ? pictureTexts.unread(failure)
          : noFit
            ? pictureTexts.noFit
            : pictureTexts.copyNumbers}
      </p>
      {byTaps && <Button label={pictureTexts.adjust} onPress={() => editor.showPicture()} />}
    </div>
  );
}
