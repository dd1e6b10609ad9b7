// The logic of choosing a start and a goal among the boards of a text. It uses no page state.

import type { Board } from "../core";
import { sameBoard, sameSize } from "../game/boards";

/** The boards on offer, and the indices of the two that are chosen. */
export interface Roles {
  boards: Board[];
  start: number;
  /** Undefined if the goal does not come from the text. Never equal to `start`. */
  goal: number | undefined;
}

/**
 * Preselects a guessed start and goal among the boards that were found. A guessed board that is not
 * among them, such as a goal that the text gives by name, is added to the list.
 */
export function proposeRoles(found: Board[], start: Board, goal: Board | undefined): Roles {
  const boards = [...found];

  function findOrAdd(wanted: Board, taken?: number): number {
    const index = boards.findIndex((board, at) => at !== taken && sameBoard(board, wanted));
    if (index >= 0) return index;
    boards.push(wanted);
    return boards.length - 1;
  }

  const startIndex = findOrAdd(start);
  return { boards, start: startIndex, goal: goal && findOrAdd(goal, startIndex) };
}

/** Whether the board at `index` has the size of the start, as a goal must. */
export function fitsStart({ boards, start }: Roles, index: number): boolean {
  const board = boards[index];
  const startBoard = boards[start];
  return board !== undefined && startBoard !== undefined && sameSize(board, startBoard);
}

/** Exchanges the start and the goal. Does nothing if no goal is chosen. */
export function exchanged(roles: Roles): Roles {
  if (roles.goal === undefined) return roles;
  return { ...roles, start: roles.goal, goal: roles.start };
}

/**
 * Chooses the start. Choosing the goal exchanges the two, and a goal of another size is dropped.
 */
export function withStart(roles: Roles, start: number): Roles {
  if (start === roles.goal) return exchanged(roles);
  const next = { ...roles, start };
  const goalFits = roles.goal !== undefined && fitsStart(next, roles.goal);
  return goalFits ? next : { ...next, goal: undefined };
}

/**
 * Chooses the goal, or none. If that board is the start, the former goal becomes the start, or else
 * the first other board of its size. A board that cannot be the goal leaves the roles unchanged.
 */
export function withGoal(roles: Roles, goal: number | undefined): Roles {
  if (goal === undefined) return { ...roles, goal };
  if (!fitsStart(roles, goal)) return roles;
  if (goal !== roles.start) return { ...roles, goal };
  if (roles.goal !== undefined) return exchanged(roles);
  const start = roles.boards.findIndex((_, index) => index !== goal && fitsStart(roles, index));
  return start < 0 ? roles : { ...roles, start, goal };
}

/** Returns the indices of the boards that `withGoal` accepts. */
export function possibleGoals(roles: Roles): number[] {
  const fitting = [...roles.boards.keys()].filter((index) => fitsStart(roles, index));
  return fitting.length > 1 ? fitting : [];
}
