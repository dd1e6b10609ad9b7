// Asking for a solution, following it, and recovering from a crash of the solver.

import { describe, expect, onTestFinished, test, vi } from "vitest";
import { fragmentOf } from "../../www/game/timeline";
import { HARDEST, openApp, openLink, reloaded } from "./harness";

test("a solution lies ahead of the cursor and leads to the goal", () => {
  const { session, solve, tiles } = openApp(HARDEST);
  solve();
  expect(session.status.value).toEqual({ kind: "shortest", length: 31 });
  expect(tiles()).toBe("867254301");
  session.seek(31);
  expect(tiles()).toBe("123456780");
  expect(session.status.value).toEqual({ kind: "solved", made: 31, shortest: true });
});

test("the player's moves stay behind a solution, which is not claimed for them", () => {
  const { session, solve } = openApp("#board=1,2,3/4,5,6/7,0,8");
  session.push("R");
  solve();
  expect(session.upcoming.value).toEqual([
    { tiles: [7], labels: ["7"], isAmbiguous: false, direction: "L" },
    { tiles: [8], labels: ["8"], isAmbiguous: false, direction: "L" },
  ]);
  session.seek(0);
  expect(session.status.value.kind).toBe("playing");
  session.seek(3);
  expect(session.status.value).toEqual({ kind: "solved", made: 3, shortest: false });
});

test("sliding tiles along a solution, either way, keeps it", () => {
  const { session, solve } = openApp("#board=1,2,3/4,5,6/0,7,8");
  solve();
  session.push("L");
  expect(session.timeline.value).toMatchObject({ moves: "LL", at: 1 });
  session.push("R");
  expect(session.timeline.value).toMatchObject({ moves: "LL", at: 0 });
  expect(session.status.value).toEqual({ kind: "shortest", length: 2 });
});

test("leaving a solution finds the way from the new board, unless the solution was hidden", () => {
  const { session, solve, deliver } = openApp("#board=1,2,3/4,5,6/0,7,8");
  solve();
  session.push("D");
  deliver();
  expect(session.status.value).toEqual({ kind: "shortest", length: 3 });
  session.hideSolution();
  session.push("D");
  deliver();
  expect(session.status.value).toEqual({ kind: "playing", made: 2 });
});

describe.each([0, 1])("after %i of the solver's messages", (count) => {
  test.each([
    ["a move", ({ session }) => session.push("D")],
    ["a shuffle", ({ app }) => app.shuffle()],
    ["Stop", ({ session }) => session.stop()],
  ])("%s drops the search", (_, interrupt) => {
    const page = openApp("#board=1,2,3/4,5,6/0,7,8");
    page.session.solve();
    page.deliver(count);
    interrupt(page);
    page.deliver();
    expect(page.session.status.value.kind).toBe("playing");
    expect(page.session.timeline.value.solution).toBeUndefined();
  });
});

test("a crashed solver is replaced, and a second crash is reported with the game kept", () => {
  const { app, session, connections, deliver, solve, tiles } = openApp(HARDEST);
  session.solve();
  connections[0].crash("out of memory");
  deliver();
  expect(session.status.value).toEqual({ kind: "shortest", length: 31 });

  session.hideSolution();
  session.solve();
  connections[1].crash("out of memory");
  connections[2].crash("out of memory");
  expect(app.game.notices.current.value).toEqual({
    kind: "solver-failed",
    cause: { message: "out of memory" },
  });
  expect(tiles()).toBe("867254301");
  solve();
  expect(session.status.value).toEqual({ kind: "shortest", length: 31 });
});

test("a solver that falls silent is replaced", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { session, connections, deliver } = openApp(HARDEST);
  session.solve();
  vi.advanceTimersByTime(15_000);
  deliver();
  expect(connections.map(({ closed }) => closed)).toEqual([true, false]);
  expect(session.status.value).toEqual({ kind: "shortest", length: 31 });
  expect(vi.getTimerCount()).toBe(0);
});

test("a link's moves are called shortest only once confirmed, wherever the cursor has gone", () => {
  const { session, deliver } = openApp("#board=1,2,3/4,5,6/0,7,8&moves=L2");
  expect(session.status.value).toEqual({ kind: "recorded", length: 2 });
  session.step(1);
  deliver();
  expect(session.status.value).toEqual({ kind: "shortest", length: 2 });
});

test("a link's detour is never called shortest", () => {
  const { session, deliver, solve } = openApp("#board=1,2,3/4,5,6/0,7,8&moves=DUL2");
  deliver();
  expect(session.status.value).toEqual({ kind: "recorded", length: 4 });
  solve();
  expect(session.status.value).toEqual({ kind: "shortest", length: 2 });
});

test("a reopened game has its solution where it began, unless the memory of it does not fit", () => {
  const { app, session, solve } = openApp(HARDEST);
  for (const direction of "DU") session.push(direction);
  solve();
  session.step(5);
  expect(reloaded(app).session.status.value).toEqual({ kind: "shortest", length: 31 });
  const link = fragmentOf(session.timeline.value);
  const line = { solution: { from: 9, bounds: [{ at: 9, lowerBound: 31 }] } };
  openLink(app, link, { version: 3, game: { puzzle: { id: "a" }, line } });
  expect(session.status.value).toEqual({ kind: "playing", made: 7 });
});
