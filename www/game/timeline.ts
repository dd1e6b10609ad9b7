import { type Board, type Direction, type Game, play, tilesMoved, writeLink } from "../core";
import type { TileMove } from "../core/moves";
import { sameTiles } from "./boards";

/** Marks a timeline's moves from `from` to the end as the solver's way to the goal. */
export interface SolutionSpan {
  from: number;
  /** No way from there is shorter. The solution is proven shortest when it has this length. */
  lowerBound: number;
  /** The user has stepped along it, perhaps on a real puzzle too. */
  begun?: boolean;
  /** A shorter way from `from`, found after the user had begun. */
  shorter?: string;
}

/** A game and its cursor, `at`: the moves made lie behind it, and a solution or undone moves ahead. */
export interface Timeline extends Readonly<Game> {
  /** The board at the cursor. */
  readonly board: Board;
  readonly solution?: SolutionSpan;
}

export function newGame(start: Board, goal: Board): Game {
  return { start, goal, moves: "", at: 0 };
}

/** The part of a link from "#" on. */
export function fragmentOf({ start, goal, moves, at }: Game): string {
  return `#${writeLink({ start, goal, moves, at })}`;
}

export function timelineOf({ start, goal, moves, at }: Game): Timeline {
  return { start, goal, moves, at, board: play(start, moves.slice(0, at)) };
}

export function boardAt({ start, board, moves, at }: Timeline, index: number): Board {
  return index >= at ? play(board, moves.slice(at, index)) : play(start, moves.slice(0, index));
}

export function seek(timeline: Timeline, index: number): Timeline {
  const at = Math.max(0, Math.min(index, timeline.moves.length));
  if (at === timeline.at) return timeline;
  const solution = timeline.solution && { ...timeline.solution, begun: true };
  return { ...timeline, at, board: boardAt(timeline, at), solution };
}

/** Makes legal moves. What lies ahead is kept for as long as they follow it. */
export function advance(timeline: Timeline, made: string): Timeline {
  const { start, goal, moves, at } = timeline;
  if (moves.startsWith(made, at)) return seek(timeline, at + made.length);
  const board = play(timeline.board, made);
  const earlier = at - made.length;
  // Sliding tiles back along a solution is a step back in it, not a departure from it.
  if (
    timeline.solution &&
    earlier >= timeline.solution.from &&
    sameTiles(board, boardAt(timeline, earlier))
  ) {
    return seek(timeline, earlier);
  }
  return { start, goal, moves: moves.slice(0, at) + made, at: at + made.length, board };
}

export function withoutMovesAhead({ start, goal, moves, at, board }: Timeline): Timeline {
  return { start, goal, moves: moves.slice(0, at), at, board };
}

/** Up to `count` of the timeline's moves, beginning with the one at `index`. */
export function tileMovesFrom(timeline: Timeline, index: number, count: number): TileMove[] {
  const moves = timeline.moves.slice(index, index + count);
  const tiles = tilesMoved(boardAt(timeline, index), moves);
  return Array.from(tiles, (tile, offset) => ({ tile, direction: moves[offset] as Direction }));
}

/** The tile that a legal move slides. */
export function tileMoveOn(board: Board, direction: Direction): TileMove {
  return { tile: tilesMoved(board, direction)[0] ?? 0, direction };
}
