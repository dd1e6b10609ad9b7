// The user's picture, or the invitation to choose one.

import type { VNode } from "preact";
import { pictureTexts } from "../../locales/pictures";
import type { PictureDraft } from "../../pictures/draft";
import { sourceOf } from "../../pictures/transitions";
import { Icon } from "../../ui/Icon";
import { usePictureReader } from "./context";
import { boxAround } from "./crop";
import { GridOverlay } from "./GridOverlay";

interface Props {
  picture: PictureDraft | undefined;
  /** Only the board and its surroundings are shown. */
  close: boolean;
}

export function PhotoStage({ picture, close }: Props): VNode {
  const image = usePictureReader().image("scrambled");
  if (!image) {
    return (
      <label class="drop-zone" for="scrambled">
        <Icon name="picture" />
        {pictureTexts.invitation}
      </label>
    );
  }
  const placement = sourceOf(picture)?.grid?.placement;
  const view =
    close && placement
      ? boxAround(placement.corners, image)
      : { x: 0, y: 0, width: image.width, height: image.height };
  return (
    <div class="stage photo-stage">
      <GridOverlay image={image} view={view} placement={placement} />
    </div>
  );
}
