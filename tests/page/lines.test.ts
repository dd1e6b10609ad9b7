// The line of moves: leaving a solution, returning to it, and the moves of a link.

import { expect, test } from "vitest";
import { NEAR, openApp, openLink, reloaded, scriptedApp } from "./harness";

/** A way from NEAR to the goal with no move that cancels: twelve moves round a square come first. */
const LONG = `${"LDRU".repeat(3)}LL`;

function following() {
  const page = scriptedApp(NEAR);
  page.session.solve();
  page.find(LONG, 0);
  page.session.stop();
  return page;
}

const shared = () => scriptedApp(`${NEAR}&moves=${LONG}`);

test.each([
  ["the solver's", following],
  ["a link's", shared],
])("a slip on %s solution costs two moves at once, and Previous takes it back", (_, open) => {
  const { app, session, solver, find, status } = open();
  session.seek(2);
  session.push("D");
  expect(session.moves.value).toBe(`LDDU${LONG.slice(2)}`);
  expect(solver.job.question.known).toBe(`U${LONG.slice(2)}`);
  find(`UDU${LONG.slice(2)}`, 0);
  expect(status()).toMatchObject({ kind: "found", length: 16 });
  for (const page of [reloaded(app), { session }]) {
    page.session.step(-1);
    expect(page.session.timeline.value).toMatchObject({ moves: LONG, at: 2, parent: undefined });
    expect(page.session.upcoming.value[0].direction).toBe("R");
  }
});

test("a search after a slip may shorten the way, and Previous still finds the solution that was left", () => {
  const { session, solve, deliver } = openApp("#board=8,6,7/2,5,4/3,0,1");
  solve();
  const solution = session.moves.value;
  session.push([..."DLR"].find((direction) => direction !== solution[0]));
  deliver();
  expect(session.moves.value).toHaveLength(31);
  session.step(-1);
  expect(session.moves.value).toBe(solution);
  expect(session.status.value).toEqual({ kind: "shortest", length: 31 });
});

test("Solve on a shared solution keeps it unless it finds a shorter one, and then keeps it aside", () => {
  const { session, find, status } = shared();
  session.solve();
  find(`DU${LONG}`, 0);
  expect(session.timeline.value).toMatchObject({ moves: LONG, parent: undefined });
  expect(status()).toMatchObject({ kind: "found", length: 14 });
  find("LL", 2);
  expect(session.moves.value).toBe("LL");
  session.returnToRecord();
  expect(session.moves.value).toBe(LONG);
});

test("a link's solution opens ready to follow, and can be hidden", () => {
  const { app, session } = shared();
  expect([app.activity.value.kind, app.marks.value.run.tiles]).toEqual(["following", [7]]);
  app.hideSolution();
  expect([app.activity.value.kind, session.moves.value]).toEqual(["playing", ""]);
  expect(app.marks.value.run).toBeUndefined();
});

test("the moves on show can be made with one press, and the gap's path passes through them", () => {
  const { app, session } = shared();
  expect(app.marks.value.path).toEqual([6, 7, 4, 3]);
  app.nextGroup();
  expect(session.timeline.value.at).toBe(4);
});

test("a hidden solution is still the one to beat", () => {
  const { session, solver } = following();
  session.hideSolution();
  session.push("D");
  session.solve();
  expect(solver.job.question.known).toBe(`U${LONG}`);
});

test.each([
  ["Solve", ({ solve }) => solve()],
  ["a move", ({ session }) => session.push("L")],
])("%s in the middle of one's own finished game begins a side line", (_, act) => {
  const page = openApp(NEAR);
  for (const direction of "LDUL") page.session.push(direction);
  page.session.seek(1);
  act(page);
  expect(page.session.moves.value).toBe("LL");
  const { session } = reloaded(page.app);
  session.returnToRecord();
  expect(session.timeline.value).toMatchObject({ moves: "LDUL", at: 1 });
  page.session.keepSideLine();
  expect(page.session.timeline.value).toMatchObject({ moves: "LL", parent: undefined });
});

test("stepping back out of a side line brings the record back", () => {
  const { session } = openApp(NEAR);
  for (const direction of "LDUL") session.push(direction);
  session.seek(2);
  session.push("R");
  expect(session.upcoming.value).toEqual([]);
  session.step(-1);
  expect(session.timeline.value).toMatchObject({ moves: "LDUL", at: 2, parent: undefined });
});

test.each([
  [{ solution: { from: 0, bounds: [{ at: 0, lowerBound: 9 }] } }],
  [{ solution: { from: 0, bounds: "x" }, recorded: -1, time: "soon" }],
  [{ parent: { line: { moves: "UUU", at: 0 }, fork: 0 } }],
  [{ parent: { line: { moves: "L", at: 7 }, fork: 0 } }],
  ["text"],
])("damaged data %j is passed over", (stored) => {
  const { app, session } = openApp();
  const game = { puzzle: { id: "a", origin: "link" }, line: stored };
  openLink(app, `${NEAR}&moves=LL`, { version: 3, game });
  expect(session.timeline.value).toMatchObject({ moves: "LL", at: 0, recorded: 2 });
  expect(session.timeline.value.parent).toBeUndefined();
  expect(session.timeline.value.solution?.bounds ?? []).toEqual([]);
});
