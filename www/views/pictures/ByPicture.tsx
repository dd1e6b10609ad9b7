// Shows how a picture was read, and the ways to correct that.

import type { ComponentChildren, VNode } from "preact";
import type { Size } from "../../core";
import { pictureTexts } from "../../locales/pictures";
import { openDoubts, showsNoBoard } from "../../pictures/doubts";
import type { PictureDraft } from "../../pictures/draft";
import {
  sourceOf,
  withChosenBlank,
  withCorners,
  withGuessedGrid,
} from "../../pictures/transitions";
import { Button } from "../../ui/Button";
import { usePictureReader } from "./context";
import { Mosaic } from "./Mosaic";
import { promptFor } from "./prompts";

interface Props {
  picture: PictureDraft | undefined;
  size: Size;
  onByTaps(): void;
  /** What the entry shows under the prompt: the numbers that were read, or a way back. */
  children: ComponentChildren;
}

export function ByPicture({ picture, size, onByTaps, children }: Props): VNode {
  const reader = usePictureReader();
  const read = picture?.kind === "pieces" ? picture : undefined;
  const pieces = reader.pieces.value;
  const image = reader.image("scrambled");
  const chosen = read?.arrangement.chosen;
  const placed = picture?.kind === "placing" && picture.source.grid?.placement;
  const doubts = openDoubts(picture);
  const mayBeBlank =
    chosen !== undefined && (chosen !== read?.arrangement.blank || doubts.includes("blank"));
  const prompt = promptFor(picture, size);
  const passing = reader.busy.value
    ? pictureTexts.reading
    : chosen !== undefined && pictureTexts.chosen;
  return (
    <>
      <div class="picture-prompt">
        <p
          class="prompt"
          role="status"
          data-room={prompt}
          data-doubtful={(!passing && doubts.length > 0) || undefined}
        >
          <span>{passing || prompt}</span>
        </p>
        {mayBeBlank ? (
          <Button
            label={pictureTexts.markGap}
            look="quiet"
            onPress={() => reader.owner.editPicture(withChosenBlank)}
          />
        ) : (
          <Button label={pictureTexts.byTaps} look="quiet" onPress={onByTaps} />
        )}
      </div>
      {read?.remembered !== undefined && (
        <div class="aside remembered">
          <p class="remark">{pictureTexts.remembered}</p>
          <Button
            label={pictureTexts.refuseRemembered}
            onPress={() => reader.refuseRemembered(read)}
          />
        </div>
      )}
      {sourceOf(picture) && (
        <div class="mosaics" data-offers={showsNoBoard(picture) || placed ? "" : undefined}>
          {read && pieces && (
            <>
              <Mosaic picture={read} pieces={pieces} assembled={false} />
              <Mosaic picture={read} pieces={pieces} assembled />
            </>
          )}
          {showsNoBoard(picture) && image && !sourceOf(picture)?.grid && (
            <Button
              label={pictureTexts.placeCorners}
              look="tinted"
              onPress={() => reader.owner.editPicture((now) => withGuessedGrid(now, image, size))}
            />
          )}
          {placed && (
            <Button
              label={pictureTexts.readPlaced}
              look="tinted"
              onPress={() => reader.owner.editPicture((now) => withCorners(now, placed))}
            />
          )}
          {children}
        </div>
      )}
    </>
  );
}
