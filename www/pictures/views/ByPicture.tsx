import type { VNode } from "preact";
import { canReach } from "../../core";
import { pictureTexts } from "../../locales/pictures";
import { Button } from "../../ui/Button";
import { gameOf, withChosenAsBlank } from "../arrangement";
import type { PictureRequest } from "../draft";
import { rearranged, sourceOf } from "../transitions";
import { usePictureReader } from "./context";
import { Mosaic } from "./Mosaic";

/** How the picture was read, and the ways to correct that. */
export function ByPicture({ draft, onByTaps }: { draft: PictureRequest; onByTaps(): void }): VNode {
  const reader = usePictureReader();
  const { picture } = draft;
  const arrangement = picture?.kind === "pieces" ? picture.arrangement : undefined;
  const pieces = reader.pieces.value;
  const chosen = arrangement?.chosen;
  return (
    <>
      <div class="picture-prompt">
        <p class="prompt" role="status">
          {reader.busy.value ? pictureTexts.reading : prompt(draft)}
        </p>
        {chosen !== undefined && chosen !== arrangement?.blank ? (
          <Button
            label={pictureTexts.markBlank}
            look="quiet"
            onPress={() => reader.owner.editPicture((now) => rearranged(now, withChosenAsBlank))}
          />
        ) : (
          <Button label={pictureTexts.byTaps} look="quiet" onPress={onByTaps} />
        )}
      </div>
      {sourceOf(picture) && (
        <div class="mosaics">
          {arrangement && pieces && (
            <>
              <Mosaic arrangement={arrangement} pieces={pieces} assembled={false} />
              <Mosaic arrangement={arrangement} pieces={pieces} assembled />
            </>
          )}
        </div>
      )}
    </>
  );
}

function prompt({ picture, board }: PictureRequest): string {
  if (picture?.kind !== "pieces") return sourceOf(picture) ? "" : pictureTexts.finishedHelps;
  const { arrangement, source } = picture;
  const { chosen, exchanged, doubtful, fits } = arrangement;
  const { start, goal } = gameOf(arrangement, board);
  if (chosen !== undefined) return pictureTexts.chosen;
  if (source.grid.origin === "guessed") return pictureTexts.notFound;
  if (!canReach(start, goal)) return pictureTexts.unsolvable;
  if (!fits) return pictureTexts.poorFit;
  return exchanged
    ? pictureTexts.exchanged(exchanged.map((cell) => start.tiles[cell] ?? 0))
    : pictureTexts.read(board, doubtful.length);
}
