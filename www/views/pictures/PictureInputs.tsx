// The file inputs for the scrambled picture and the finished one, and on a phone a camera for each.

import { Fragment, type VNode } from "preact";
import { pictureTexts } from "../../locales/pictures";
import type { Role } from "../../pictures/draft";
import { withFinished } from "../../pictures/transitions";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { Icon } from "../../ui/Icon";
import { CameraButton, canCapture } from "./CameraButton";
import { usePictureReader } from "./context";

const ROLES: Role[] = ["scrambled", "finished"];

export function PictureInputs(): VNode {
  const reader = usePictureReader();
  // Shrink the camera buttons to icons once a picture is chosen, to leave room for the picture.
  const cameras = reader.image("scrambled") ? "compact" : "labelled";
  return (
    <div class="picture-inputs" data-cameras={canCapture() ? cameras : undefined}>
      {ROLES.map((role) => {
        const image = reader.image(role);
        return (
          <Fragment key={role}>
            <FileButton
              id={role}
              label={pictureTexts.inputs[role]}
              onChoose={(file) => reader.open(role, file)}
            >
              {image ? <img src={image.url} alt="" /> : <Icon name="picture" />}
              {pictureTexts.inputs[role]}
            </FileButton>
            <CameraButton
              label={pictureTexts.cameras[role]}
              onChoose={(file) => reader.open(role, file)}
            />
          </Fragment>
        );
      })}
      {reader.image("finished") && (
        <Button
          label={pictureTexts.removeFinished}
          icon="close"
          iconOnly
          look="quiet"
          onPress={() => reader.owner.editPicture((now) => withFinished(now, undefined))}
        />
      )}
    </div>
  );
}
