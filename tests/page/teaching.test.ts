// Counting shortest solutions, and generating worksheets of boards.

import { expect, test } from "vitest";
import { worksheetOf } from "../../www/app/worksheets";
import { meets, namedGoal, play } from "../../www/core";
import { lengthOf } from "../../www/game/runs";
import { HARDEST, openApp } from "./harness";

test.each([
  [HARDEST, 40],
  ["#board=1,2,3,4/5,6,7,8/9,10,0,15/13,14,12,11", 2],
  ["#board=0,3/2,1&metric=multi", 2],
])("the shortest solutions of %s are counted only while one is on show", (link, count) => {
  const { app, session, solve } = openApp(link);
  expect(app.coach.solutionCount.value).toBeUndefined();
  solve();
  session.step(2);
  expect(app.coach.solutionCount.value).toBe(count);
  app.hideSolution();
  expect(app.coach.solutionCount.value).toBeUndefined();
});

test.each([
  [3, "single"],
  [4, "multi"],
  [7, "single"],
])("a worksheet of side %i in %s has different boards and a right key", (side, metric) => {
  const { app, deliver } = openApp();
  const [worksheet, goal] = [worksheetOf(app), namedGoal("blank-last", side, side)];
  worksheet.request(goal, metric, [4, 15], 12);
  deliver();
  const { boards } = worksheet.sheet.value;
  expect(boards.map(({ moves }) => lengthOf(moves, metric))).toEqual([
    4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
  ]);
  expect(boards.filter(({ board, moves }) => !meets(play(board, moves), goal))).toEqual([]);
});

test("a range with too few boards gives no worksheet, and says so", () => {
  const { app, deliver } = openApp();
  const worksheet = worksheetOf(app);
  worksheet.request(namedGoal("blank-last", 3, 3), "single", [1, 2], 12);
  deliver();
  expect([worksheet.sheet.value, worksheet.hasTooFew.value]).toEqual([undefined, true]);
});
