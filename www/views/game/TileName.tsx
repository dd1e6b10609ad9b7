// Names a tile within a sentence or a list.

import type { VNode } from "preact";
import { labelOf } from "../../game/labels";
import { texts } from "../../locales";
import { PAINTS } from "../../ui/paints";
import { useGame } from "../context";
import { partOf, shapeOf } from "./geometry";

/** Shows a tile compactly: as a colour swatch, a piece of the picture, or a truncated label. */
export function TileName({ tile }: { tile: number }): VNode {
  const { session, tileImages } = useGame();
  const label = labelOf(session.start.value, tile);
  const { url, goal, parts } = tileImages.pieces.value ?? {};
  const paint = PAINTS.get(label);
  if (paint) {
    return (
      <i class="piece swatch" style={{ background: paint }}>
        {texts.tileName(label).charAt(0)}
      </i>
    );
  }
  if (!goal || !parts) return <>{label.replace(/^(.{4}).{2,}$/u, "$1…")}</>;
  const part = partOf(parts.indexOf(Number(label)), goal.width);
  return <i class="piece" style={{ ...shapeOf(goal), ...part, backgroundImage: `url(${url})` }} />;
}
