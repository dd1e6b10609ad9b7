// The menu page "Play with a photo", which also deletes the pictures that the page has stored.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { texts } from "../../locales";
import { pictureTexts } from "../../locales/pictures";
import { deleteAllPictures, playWithPhoto, removePhoto } from "../../pictures/choose-photo";
import { allStoredIds } from "../../pictures/image-store";
import type { Notice } from "../../platform/notices";
import { Button } from "../../ui/Button";
import { Checkbox } from "../../ui/Checkbox";
import { FileButton } from "../../ui/FileButton";
import { Icon } from "../../ui/Icon";
import { Panel } from "../../ui/Panel";
import { useApp } from "../context";
import { CameraButton } from "./CameraButton";
import "./pictures.css";

export function PhotoPage(): VNode {
  const app = useApp();
  const { settings, tileImages } = app.game;
  const words = pictureTexts.photoPage;
  const failure = useSignal<Notice | undefined>(undefined);
  const storedCount = useSignal<number | undefined>(undefined);
  const hasPieces = tileImages.pieces.value !== undefined;
  const hasPhoto = settings.value.photo !== "";
  const numbersSetting = hasPieces ? "pieceNumbers" : "numbers";

  async function recount(): Promise<void> {
    storedCount.value = (await allStoredIds()).length;
  }
  useEffect(() => void recount(), []);

  async function choose(file: File): Promise<void> {
    failure.value = await playWithPhoto(tileImages, file);
    await recount();
  }

  return (
    <Panel title={texts.pages.photo} onBack={() => app.closePage()}>
      <p class="remark">{hasPieces ? words.hasPieces : words.introduction}</p>
      {failure.value && (
        <div class="notice">
          <p role="alert">{texts.notice(failure.value)}</p>
        </div>
      )}
      <div class="photo-buttons">
        <FileButton label={words.choose} onChoose={choose}>
          <Icon name="picture" />
          {words.choose}
        </FileButton>
        <CameraButton label={pictureTexts.takePhoto} onChoose={choose} />
        {hasPhoto && (
          <Button label={words.remove} onPress={() => removePhoto(tileImages).then(recount)} />
        )}
      </div>
      {tileImages.photo.value && (
        <Checkbox
          role="switch"
          label={texts[numbersSetting]}
          checked={settings.value[numbersSetting]}
          onChange={(on) => settings.update({ [numbersSetting]: on })}
        />
      )}
      {storedCount.value !== undefined && (
        <div class="stored-pictures">
          <h3>{words.storedTitle}</h3>
          <p class="remark" aria-live="polite">
            {words.stored(storedCount.value)}
          </p>
          {storedCount.value > 0 && (
            <Button
              label={words.deleteAll}
              icon="trash"
              onPress={() => deleteAllPictures(tileImages).then(recount)}
            />
          )}
        </div>
      )}
    </Panel>
  );
}
