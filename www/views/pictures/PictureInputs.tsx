// The file inputs for the scrambled picture and the finished one.

import type { VNode } from "preact";
import { pictureTexts } from "../../locales/pictures";
import type { Role } from "../../pictures/draft";
import { withFinished } from "../../pictures/transitions";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { Icon } from "../../ui/Icon";
import { usePictureReader } from "./context";

const ROLES: Role[] = ["scrambled", "finished"];

export function PictureInputs(): VNode {
  const reader = usePictureReader();
  return (
    <div class="picture-inputs">
      {ROLES.map((role) => {
        const image = reader.image(role);
        return (
          <FileButton
            key={role}
            id={role}
            label={pictureTexts.inputs[role]}
            onChoose={(file) => reader.open(role, file)}
          >
            {image ? <img src={image.url} alt="" /> : <Icon name="picture" />}
            {pictureTexts.inputs[role]}
          </FileButton>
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
