import type { Board } from "../core";
import type { PieceMove, Run } from "../core/moves";
import { type Timeline, tileMovesFrom } from "./timeline";

/** The next `count` steps: single moves, or with `joined` whole runs. */
export function runsAhead(timeline: Timeline, count: number, joined: boolean): Run[] {
  const { width, height } = timeline.board;
  const runs: Run[] = [];
  for (const { tile, direction } of tileMovesFrom(
    timeline,
    timeline.at,
    joined ? count * Math.max(width, height) : count,
  )) {
    const last = runs.at(-1);
    if (joined && last?.direction === direction) last.tiles.push(tile);
    else runs.push({ tiles: [tile], direction });
  }
  return runs.slice(0, count);
}

/** Where the cursor would be after the whole run ahead of it (1) or behind it (-1). */
export function endOfRun({ moves, at }: Timeline, way: 1 | -1): number {
  const crossed = (cursor: number): string | undefined => moves[way > 0 ? cursor : cursor - 1];
  let end = at;
  while (crossed(end) !== undefined && crossed(end) === crossed(at)) end += way;
  return end;
}

/** A run by its place on the board that it is about to be made on. */
export function pieceMoveOn({ width, tiles }: Board, run: Run): PieceMove {
  const cell = tiles.indexOf(run.tiles.at(-1) ?? 0);
  const [row, column] = [Math.floor(cell / width) + 1, (cell % width) + 1];
  return { pieces: run.tiles.length, row, column, direction: run.direction };
}

export function countRuns(moves: string): number {
  return moves.match(/U+|D+|L+|R+/g)?.length ?? 0;
}
