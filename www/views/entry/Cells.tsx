// The grid of a board or a goal that is being entered.

import type { RefObject, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { BoardInput } from "../../entry/draft";
import { entryTexts } from "../../locales/entry";
import { cropOf, partOf, placeOf, shapeOf } from "../game/geometry";
import { useEditor } from "./context";
import { useTyping } from "./typing";

interface Props {
  input: BoardInput;
  /** Given where the cells can be typed into. */
  grid?: RefObject<HTMLFieldSetElement | null>;
}

/** The cells, with the focus and the keyboard. */
export function TypedCells({ input }: { input: BoardInput }): VNode {
  const grid = useRef<HTMLFieldSetElement>(null);
  useTyping(grid);
  return <Cells input={input} grid={grid} />;
}

/**
 * Draws the grid. If the numbers were read from a picture, each is shown beside its crop of the
 * picture.
 */
export function Cells({ input, grid }: Props): VNode {
  const editor = useEditor();
  const { width, cells, cursor, typed } = input;
  const pieces = editor.piecesInHand;
  const { picture } = editor;
  const numbers =
    picture?.kind === "numbers" && input === editor.draft?.board ? picture : undefined;
  const crops = numbers && editor.pictureReader.pieces.value;

  return (
    <div class="stage">
      <fieldset
        class="board input-grid"
        ref={grid ?? null}
        aria-label={entryTexts.grid}
        tabIndex={grid ? 0 : -1}
        data-crops={numbers && ""}
        data-stale={input.failure !== undefined || undefined}
        data-photo={pieces && "numbered"}
        style={{
          ...shapeOf(input),
          ...(pieces && cropOf(pieces, input)),
          "--crops": crops && `url(${crops.url})`,
        }}
      >
        {cells.map((tile, cell) => {
          const place = placeOf(cell, width);
          const part = tile ? pieces?.parts?.indexOf(tile) : undefined;
          const inDoubt = numbers?.doubtful.includes(cell) ?? false;
          return (
            <button
              key={cell}
              type="button"
              class="cell tile"
              tabIndex={-1}
              aria-label={entryTexts.cell(place["--row"] + 1, place["--column"] + 1, tile, inDoubt)}
              data-doubtful={inDoubt || undefined}
              aria-current={cell === cursor || undefined}
              data-holds={tile === null ? "nothing" : tile === 0 ? "blank" : "tile"}
              style={{ ...place, ...(part !== undefined && partOf(part, width)) }}
              onClick={() => {
                editor.dispatch({ kind: "tap", cell });
                grid?.current?.focus({ preventScroll: true });
              }}
            >
              <span class="face">
                {numbers && <span class="crop" />}
                {(cell === cursor && typed) ||
                  (tile === 0 ? (
                    <small>{entryTexts.gap}</small>
                  ) : part === undefined ? (
                    tile
                  ) : (
                    <span class="numeral">{tile}</span>
                  ))}
              </span>
            </button>
          );
        })}
      </fieldset>
    </div>
  );
}
