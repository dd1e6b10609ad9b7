// Choosing the start and the goal among the boards of a parsed text.

import { expect, test } from "vitest";
import { exchanged, possibleGoals, proposeRoles, withGoal, withStart } from "../../www/entry/roles";

const A = { width: 2, height: 2, tiles: [1, 2, 0, 3] };
const B = { width: 2, height: 2, tiles: [0, 1, 3, 2] };
const C = { width: 2, height: 2, tiles: [1, 2, 3, 0] };
const WIDE = { width: 3, height: 2, tiles: [1, 2, 0, 3, 4, 5] };

const ROLES = { boards: [WIDE, A, B, C], start: 1, goal: 2 };
const chosen = ({ start, goal }) => [start, goal];

test("the guess is preselected, and a goal that was not found is added", () => {
  expect(chosen(proposeRoles([WIDE, B, A], A, B))).toEqual([2, 1]);
  expect(proposeRoles([A, B], B, C)).toEqual({ boards: [A, B, C], start: 1, goal: 2 });
});

test("equal boards get different roles", () => {
  expect(chosen(proposeRoles([A, A], A, A))).toEqual([0, 1]);
});

test("giving a board the other's role exchanges the two", () => {
  for (const roles of [exchanged(ROLES), withStart(ROLES, 2), withGoal(ROLES, 1)])
    expect(chosen(roles)).toEqual([2, 1]);
});

test("the start can become the goal when no goal is chosen", () => {
  expect(chosen(withGoal(withGoal(ROLES, undefined), 1))).toEqual([2, 1]);
});

test("a goal always has the size of the start", () => {
  expect(possibleGoals(ROLES)).toEqual([1, 2, 3]);
  expect(chosen(withGoal(ROLES, 0))).toEqual([1, 2]);
  expect(chosen(withStart(ROLES, 3))).toEqual([3, 2]);
  expect(chosen(withStart(ROLES, 0))).toEqual([0, undefined]);
  expect(possibleGoals(withStart(ROLES, 0))).toEqual([]);
});
