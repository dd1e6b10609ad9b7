// Names a tile within a sentence or a list.

import type { VNode } from "preact";
import { useGame } from "../context";
import { partOf, shapeOf } from "./geometry";

/** A tile as an instruction names it: by its number, or in a picture puzzle by the piece itself. */
export function TileName({ tile }: { tile: number }): VNode {
  const { url, goal, parts } = useGame().tileImages.pieces.value ?? {};
  if (!goal || !parts) return <>{tile}</>;
  const part = partOf(parts.indexOf(tile), goal.width);
  return <i class="piece" style={{ ...shapeOf(goal), ...part, backgroundImage: `url(${url})` }} />;
}
