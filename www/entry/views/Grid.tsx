import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cropOf, partOf, placeOf, shapeOf } from "../../game/views/geometry";
import { entryTexts } from "../../locales/entry";
import { failureOn } from "../board-input";
import type { BoardInput } from "../draft";
import { useEditor } from "./context";
import { useTyping } from "./typing";

export function Grid({ input }: { input: BoardInput }): VNode {
  const editor = useEditor();
  const { width, cells, cursor, typed } = input;
  const pieces = editor.piecesInHand;
  const grid = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    grid.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  useTyping(grid);

  return (
    <div class="stage">
      <fieldset
        class="board input-grid"
        ref={grid}
        aria-label={entryTexts.grid}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the grid is one tab stop, filled in by typing.
        tabIndex={0}
        data-stale={failureOn(input) !== undefined || undefined}
        data-photo={pieces && "numbered"}
        style={{ ...shapeOf(input), ...(pieces && cropOf(pieces, input)) }}
      >
        {cells.map((tile, cell) => {
          const place = placeOf(cell, width);
          const part = tile ? pieces?.parts?.indexOf(tile) : undefined;
          return (
            <button
              key={cell}
              type="button"
              class="cell tile"
              tabIndex={-1}
              aria-label={entryTexts.cell(place["--row"] + 1, place["--column"] + 1, tile)}
              aria-current={cell === cursor || undefined}
              data-holds={tile === null ? "nothing" : tile === 0 ? "blank" : "tile"}
              style={{ ...place, ...(part !== undefined && partOf(part, width)) }}
              onClick={() => {
                editor.tap(cell);
                grid.current?.focus({ preventScroll: true });
              }}
            >
              <span class="face">
                {(cell === cursor && typed) ||
                  (tile === 0 ? (
                    <small>{entryTexts.blank}</small>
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
