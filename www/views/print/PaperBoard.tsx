// A small board in black and white, with a caption.

import type { VNode } from "preact";
import type { Board } from "../../core";
import { GAP, labelsOn } from "../../game/labels";
import { texts } from "../../locales";

interface Props {
  board: Board;
  caption: string;
  /** The tiles to shade. */
  marked?: number[];
}

export function PaperBoard({ board, caption, marked = [] }: Props): VNode {
  return (
    <figure style={{ "--columns": board.width }}>
      <div>
        {labelsOn(board).map((label, cell) => (
          <span key={cell} data-marked={marked.includes(board.tiles[cell] ?? 0) || undefined}>
            {label === GAP ? "" : texts.tileName(label)}
          </span>
        ))}
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
