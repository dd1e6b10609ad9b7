import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardInput } from "../../entry/draft";
import { Cells } from "./Cells";
import { useTyping } from "./typing";

/** The cells, with the focus and the keyboard. */
export function Grid({ input }: { input: BoardInput }): VNode {
  const grid = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    grid.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  useTyping(grid);
  return <Cells input={input} grid={grid} />;
}
