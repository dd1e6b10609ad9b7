// Converts between a picture's pieces and numbered boards, and edits where the pieces belong.

import { type Board, goalWithBlankAt, type Size } from "../core";
import type { PictureReading } from "../core/pictures";
import { swapped } from "../game/boards";
import { usualGoal } from "../game/goals";
import type { Arrangement } from "./draft";

export interface Boards {
  start: Board;
  goal: Board;
}

/** Converts a reading's numbered board and goal to the home cell of each piece. */
export function arrangementOf(reading: PictureReading): Arrangement {
  const { board, goal, doubtful, identical } = reading;
  const homes = board.tiles.map((tile) => (goal ?? usualGoal(board)).tiles.indexOf(tile));
  return { homes, blank: board.tiles.indexOf(0), doubtful, identical };
}

/** Numbers the pieces in the order of their homes. */
export function boardsOf({ homes, blank }: Arrangement, { width, height }: Size): Boards {
  const goal = goalWithBlankAt(width, height, homes[blank] ?? 0);
  return { start: { width, height, tiles: homes.map((home) => goal.tiles[home] ?? 0) }, goal };
}

/** Returns the arrangement with its homes and its blank taken from a numbered start and goal. */
export function withHomesOf(arrangement: Arrangement, { start, goal }: Boards): Arrangement {
  const homes = start.tiles.map((tile) => goal.tiles.indexOf(tile));
  const untouched = (cell: number): boolean => homes[cell] === arrangement.homes[cell];
  return {
    homes,
    blank: start.tiles.indexOf(0),
    doubtful: arrangement.doubtful.filter(untouched),
    identical: arrangement.identical,
  };
}

/**
 * Handles a tap on a piece. The first tap selects it, and a tap on another piece swaps their homes
 * and clears their doubts.
 */
export function withPieceTapped(arrangement: Arrangement, cell: number): Arrangement {
  const { homes, blank, doubtful, identical, chosen } = arrangement;
  if (chosen === undefined || chosen === cell)
    return { ...arrangement, chosen: chosen === cell ? undefined : cell };
  return {
    homes: swapped(homes, chosen, cell),
    blank,
    doubtful: doubtful.filter((other) => other !== chosen && other !== cell),
    identical,
  };
}

/** Makes the selected piece the blank, and clears the doubts about the old and the new blank. */
export function withChosenAsBlank({
  homes,
  blank,
  doubtful,
  identical,
  chosen = blank,
}: Arrangement): Arrangement {
  return {
    homes,
    blank: chosen,
    doubtful: doubtful.filter((cell) => cell !== chosen && cell !== blank),
    identical,
  };
}
