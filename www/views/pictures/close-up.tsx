// Switches between the whole picture and a close-up of its board.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { pictureTexts } from "../../locales/pictures";
import { openDoubts } from "../../pictures/doubts";
import type { PictureDraft } from "../../pictures/draft";
import { sourceOf } from "../../pictures/transitions";
import { Button } from "../../ui/Button";

/**
 * Whether the picture is shown close up, and the magnifier that changes that. The choice lasts for
 * one picture.
 */
export function useCloseUp(picture: PictureDraft | undefined): [close: boolean, magnifier?: VNode] {
  const chosen = useSignal<{ image: string; close: boolean } | undefined>(undefined);
  const source = sourceOf(picture);
  if (!source?.grid) return [false];
  // Where the board may have been missed, all of the picture is shown.
  const isFound =
    source.grid.origin === "found" &&
    openDoubts(picture).every((doubt) => doubt === "tiles" || doubt === "blank");
  const close = chosen.value?.image === source.scrambled ? chosen.value.close : isFound;
  const magnifier = (
    <Button
      label={close ? pictureTexts.showWhole : pictureTexts.showClose}
      icon={close ? "zoomOut" : "zoomIn"}
      iconOnly
      look="quiet"
      onPress={() => {
        chosen.value = { image: source.scrambled, close: !close };
      }}
    />
  );
  return [close, magnifier];
}
