// The tray of a toy with a pocket, which is not a rectangle.

import type { VNode } from "preact";
import type { Size } from "../../core";
import { pocketLine, WALL } from "../../game/labels";

/** Returns the cells that are written as walls only because they lie beside a pocket. */
export function cellsOutside(size: Size, labels: string[]): number[] {
  return pocketLine(size, labels).filter((cell) => labels[cell] === WALL);
}

/**
 * Draws the tray as one square under each cell that is not in `outside`. The style sheet adds a
 * stroke around the squares, which forms the rim.
 */
export function Tray({ size, outside }: { size: Size; outside: number[] }): VNode | null {
  const { width, height } = size;
  if (outside.length === 0) return null;
  let squares = "";
  for (let cell = 0; cell < width * height; cell++) {
    if (!outside.includes(cell)) squares += `M${cell % width} ${Math.floor(cell / width)}h1v1h-1z`;
  }
  return (
    <svg class="tray" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path d={squares} />
    </svg>
  );
}
