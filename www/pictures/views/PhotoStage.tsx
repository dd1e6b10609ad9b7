import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { texts } from "../../locales";
import { pictureTexts } from "../../locales/pictures";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { PictureDraft } from "../draft";
import { sourceOf } from "../transitions";
import { usePictureReader } from "./context";
import { boxAround } from "./crop";
import { GridOverlay } from "./GridOverlay";

interface Props {
  picture: PictureDraft | undefined;
  /** The user is copying the numbers from it, and needs them large. */
  copying: boolean;
}

/** The user's picture, or the invitation to choose one. */
export function PhotoStage({ picture, copying }: Props): VNode {
  const image = usePictureReader().image("scrambled");
  const zoomed = useSignal<boolean | undefined>(undefined);
  if (!image) {
    return (
      <label class="invitation" for="scrambled">
        <Icon name="picture" />
        {pictureTexts.invitation}
      </label>
    );
  }
  const { placement, origin } = sourceOf(picture)?.grid ?? {};
  const arrangement = picture?.kind === "pieces" ? picture.arrangement : undefined;
  // Where the board may have been missed, all of the picture is shown.
  const sure = arrangement?.fits && !arrangement.exchanged && arrangement.doubtful.length === 0;
  const close = placement && (zoomed.value ?? (origin === "found" && (copying || sure)));
  const view = close
    ? boxAround(placement.corners, image)
    : { x: 0, y: 0, width: image.width, height: image.height };
  return (
    <div class="stage photo-stage">
      <GridOverlay image={image} view={view} placement={placement} />
      {placement && (
        <Button
          label={close ? texts.zoomOut : texts.zoomIn}
          icon={close ? "zoomOut" : "zoomIn"}
          iconOnly
          onPress={() => {
            zoomed.value = !close;
          }}
        />
      )}
    </div>
  );
}
