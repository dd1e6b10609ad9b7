import type { VNode } from "preact";
import { TileName } from "../../game/views/TileName";
import { TILE_NAME } from "../words";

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
