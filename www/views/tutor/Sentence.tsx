// Draws a sentence that names tiles.

import type { VNode } from "preact";
import { TILE_NAME } from "../../tutor/words";
import { TileName } from "../game/TileName";

/** Draws the tiles that a sentence names, as numbers or as pieces. */
export function Sentence({ text }: { text: string }): VNode {
  const parts = text.split(TILE_NAME);
  return (
    <>
      {parts.map((part, place) =>
        place % 2 ? <TileName key={place} tile={Number(part)} /> : part,
      )}
    </>
  );
}
