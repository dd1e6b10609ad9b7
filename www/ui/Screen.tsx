// The frame of every view: a header, a pinned board, and one panel that scrolls by itself.

import type { ComponentChildren, VNode } from "preact";

interface Props {
  header: ComponentChildren;
  /** Fills a flex column of fixed size, which never scrolls out of view. */
  board: ComponentChildren;
  /** On a wide screen, gives the panel as much width as the board. */
  wide?: boolean;
  /** The panel's contents, laid out as a flex column. */
  children: ComponentChildren;
}

export function Screen({ header, board, wide, children }: Props): VNode {
  return (
    <div class={wide ? "screen wide" : "screen"}>
      {header}
      <main>
        <div class="board-area">{board}</div>
        <div class="panel">{children}</div>
      </main>
    </div>
  );
}
