// A picture's pieces, as they lie or assembled. Two taps swap two pieces' homes.

import type { VNode } from "preact";
import { pictureTexts } from "../../locales/pictures";
import { boardsOf, withPieceTapped } from "../../pictures/arrangement";
import { doubtfulCells } from "../../pictures/doubts";
import type { ReadPieces } from "../../pictures/draft";
import type { Pieces } from "../../pictures/pieces";
import { rearranged } from "../../pictures/transitions";
import { cropOf, partOf, placeOf, shapeOf } from "../game/geometry";
import { usePictureReader } from "./context";

interface Props {
  picture: ReadPieces;
  pieces: Pieces;
  /** Each piece stands at its home, and not where the picture has it. */
  assembled: boolean;
}

export function Mosaic({ picture, pieces: { placement, url }, assembled }: Props): VNode {
  const { owner } = usePictureReader();
  const { width, height } = placement;
  const { arrangement } = picture;
  const { homes, chosen } = arrangement;
  const doubtful = doubtfulCells(picture);
  const { tiles } = boardsOf(arrangement, placement).start;
  const name = assembled ? pictureTexts.assembled : pictureTexts.asRead;
  const tap = (cell: number): void =>
    owner.editPicture((held) => rearranged(held, (now) => withPieceTapped(now, cell)));
  return (
    <div class="mosaic">
      <div class="stage">
        <fieldset
          class="board"
          aria-label={name}
          data-photo="plain"
          data-assembled={assembled || undefined}
          style={{ ...shapeOf(placement), ...cropOf({ url, width, height }, placement) }}
        >
          {tiles.map((tile, cell) => {
            const place = placeOf(assembled ? (homes[cell] ?? cell) : cell, width);
            const inDoubt = doubtful.includes(cell);
            return (
              <button
                key={cell}
                type="button"
                class="cell tile"
                // The keyboard reaches every piece on the first board, and need not pass them
                // twice.
                tabIndex={assembled ? -1 : 0}
                aria-label={pictureTexts.piece(
                  tile,
                  place["--row"] + 1,
                  place["--column"] + 1,
                  inDoubt,
                )}
                aria-pressed={cell === chosen}
                data-blank={tile === 0 || undefined}
                data-doubtful={inDoubt || undefined}
                style={{ ...place, ...partOf(cell, width) }}
                onClick={() => tap(cell)}
              >
                <span class="face" />
              </button>
            );
          })}
        </fieldset>
      </div>
      <p class="remark" aria-hidden="true">
        {name}
      </p>
    </div>
  );
}
