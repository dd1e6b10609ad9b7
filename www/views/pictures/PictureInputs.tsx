import type { VNode } from "preact";
import { pictureTexts } from "../../locales/pictures";
import type { Role } from "../../pictures/draft";
import { withFinished } from "../../pictures/transitions";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { Icon } from "../../ui/Icon";
import { usePictureReader } from "./context";

const ROLES: Role[] = ["scrambled", "finished"];

/** Must be called within a tap. The inputs are on the page even while hidden, so that it can be. */
export function openFilePicker(): void {
  document.getElementById("scrambled")?.click();
}

export function PictureInputs({ hidden }: { hidden: boolean }): VNode {
  const reader = usePictureReader();
  return (
    <div class="picture-inputs" hidden={hidden}>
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
