import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { placeOf, shapeOf } from "../../game/views/geometry";
import { entryTexts } from "../../locales/entry";
import { failureOn } from "../board-input";
import type { BoardInput } from "../draft";
import { useEditor } from "./context";
import { useTyping } from "./typing";

export function Grid({ input }: { input: BoardInput }): VNode {
  const editor = useEditor();
  const { width, cells, cursor, typed } = input;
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
        style={shapeOf(input)}
      >
        {cells.map((tile, cell) => {
          const place = placeOf(cell, width);
          return (
            <button
              key={cell}
              type="button"
              class="cell tile"
              tabIndex={-1}
              aria-label={entryTexts.cell(place["--row"] + 1, place["--column"] + 1, tile)}
              aria-current={cell === cursor || undefined}
              data-holds={tile === null ? "nothing" : tile === 0 ? "blank" : "tile"}
              style={place}
              onClick={() => {
                editor.tap(cell);
                grid.current?.focus({ preventScroll: true });
              }}
            >
              <span class="face">
                {(cell === cursor && typed) ||
                  (tile === 0 ? <small>{entryTexts.blank}</small> : tile)}
              </span>
            </button>
          );
        })}
      </fieldset>
    </div>
  );
}
