import type { VNode } from "preact";
import type { Board } from "../core";
import { texts } from "../locales";

/** Beyond this side, numerals would be too small to read, and only the blank's place is drawn. */
const LARGEST_NUMBERED_SIDE = 5;

export function GoalPicture({ goal: { width, height, tiles } }: { goal: Board }): VNode {
  const rows = Array.from({ length: height }, (_, row) =>
    tiles.slice(row * width, (row + 1) * width),
  );
  const numbered = Math.max(width, height) <= LARGEST_NUMBERED_SIDE;
  return (
    <svg
      class="goal-picture"
      viewBox={`0 0 ${width * 10} ${height * 10}`}
      role="img"
      aria-label={texts.goalPicture(rows)}
    >
      {!numbered && <Outline width={width} height={height} blank={tiles.indexOf(0)} />}
      {numbered &&
        tiles.map(
          (tile, cell) =>
            tile !== 0 && (
              <g
                key={tile}
                transform={`translate(${(cell % width) * 10} ${Math.floor(cell / width) * 10})`}
              >
                <rect x={0.4} y={0.4} width={9.2} height={9.2} rx={2} />
                <text x={5} y={7.4}>
                  {tile}
                </text>
              </g>
            ),
        )}
    </svg>
  );
}

function Outline({
  width,
  height,
  blank,
}: {
  width: number;
  height: number;
  blank: number;
}): VNode {
  const side = Math.max(width, height);
  return (
    <>
      <rect width={width * 10} height={height * 10} rx={side} />
      <circle
        cx={(blank % width) * 10 + 5}
        cy={Math.floor(blank / width) * 10 + 5}
        r={side * 0.7}
      />
    </>
  );
}
