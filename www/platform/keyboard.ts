// What the page's key handlers share.

import type { Direction } from "../core";

export const ARROWS: Record<string, Direction> = {
  ArrowUp: "U",
  ArrowDown: "D",
  ArrowLeft: "L",
  ArrowRight: "R",
};

/** Controls in which the arrow keys already mean something. */
export const USES_ARROWS = "input, select, textarea, [role=listbox], [role=dialog]";

export function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}
