// The pad of numbers that can go into the marked cell.

import type { VNode } from "preact";
import { mayPlace } from "../../entry/board-input";
import type { BoardInput } from "../../entry/draft";
import { entryTexts } from "../../locales/entry";
import { Button } from "../../ui/Button";
import { useEditor } from "./context";

/** Draws the pad. A used number leaves an empty slot, so that the other keys do not shift. */
export function Keypad({ input }: { input: BoardInput }): VNode {
  const editor = useEditor();
  const count = input.cells.length;
  const isWhole = !input.cells.includes(null);
  const tiles = input.cells.map((_, index) => (index + 1) % count);
  return (
    <fieldset
      class="pad"
      aria-label={entryTexts.pad}
      style={{ "--keys-across": count <= 9 ? 5 : count <= 17 ? 6 : 9 }}
    >
      {tiles.map((tile) =>
        mayPlace(input, tile) ? (
          <Button
            key={tile}
            label={entryTexts.place(tile)}
            text={String(tile || entryTexts.gap)}
            look={tile === 0 ? "tinted" : "plain"}
            onPress={() => editor.dispatch({ kind: "place", tile })}
          />
        ) : (
          <span key={tile} class="used" data-tile={(isWhole && tile) || undefined} />
        ),
      )}
      <Button
        key="erase"
        label={entryTexts.erase}
        icon="erase"
        iconOnly
        look="quiet"
        onPress={() => editor.dispatch({ kind: "erase" })}
      />
    </fieldset>
  );
}
