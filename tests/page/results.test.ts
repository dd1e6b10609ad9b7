// Which games count as results, and how results are stored across visits and tabs.

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { advise } from "../../www/core/lesson";
import { clock } from "../../www/views/coach/clock";
import { memoryStorage, memoryStore, NEAR, openApp, openLink, reloaded } from "./harness";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const SIZE = { width: 3, height: 3 };

/** Solves the game in hand row by row, at a steady pace. */
function playOut(session, millisecondsAMove) {
  const next = () => advise(session.start.value, session.goal.value, session.moves.value).aim;
  for (let aim = next(); aim; aim = next()) {
    vi.advanceTimersByTime(millisecondsAMove);
    session.push(aim.moves[0]);
  }
  const moves = session.moves.value.length;
  return { moves, milliseconds: (moves - 1) * millisecondsAMove };
}

test("unaided games are kept over visits, and only a shuffle can be the best", () => {
  const storage = memoryStorage();
  const { app, session } = openApp("", memoryStore(), storage);
  const slow = playOut(session, 1000);
  app.shuffle();
  const quick = playOut(session, 10);
  openLink(app, NEAR);
  const easy = playOut(session, 1);
  expect(openApp("", memoryStore(), storage).app.results.of(SIZE)).toMatchObject({
    fastest: quick,
    shortest: quick.moves < slow.moves ? quick : slow,
    recent: [easy, quick, slow],
  });
});

test("a hint, a lesson and a second try are not counted", () => {
  const { app, session } = openApp(NEAR);
  playOut(session, 100);
  session.seek(0);
  for (const direction of "LL") session.push(direction);
  for (const help of [() => app.hint(), () => app.teach()]) {
    app.shuffle();
    help();
    playOut(session, 100);
  }
  expect(app.results.of(SIZE).recent).toHaveLength(1);
});

test("trying a better move in the review, and going back, stores nothing", () => {
  const { app, session, deliver } = openApp(NEAR);
  for (const direction of "LDUL") session.push(direction);
  app.review();
  deliver();
  app.visitSlip(app.coach.review.report.value.slips[0]);
  app.next();
  session.returnToRecord();
  expect(app.results.of(SIZE).recent).toMatchObject([{ moves: 4 }]);
});

test("looking at the results does not keep the next game from counting", () => {
  const { app, session } = openApp(NEAR);
  app.showPage("results");
  playOut(session, 100);
  expect(app.results.of(SIZE).recent).toHaveLength(1);
});

test("a game that is finished in two tabs counts once", () => {
  const storage = memoryStorage();
  const [one, other] = [openApp(NEAR, memoryStore(), storage), openApp("", memoryStore(), storage)];
  other.app.reopen(one.app.scene());
  for (const { session } of [one, other]) playOut(session, 100);
  expect(other.app.results.of(SIZE).recent).toHaveLength(1);
});

test.each([4, 0])("a stored copy of a game with only %i of its moves is dropped", (moves) => {
  const [real, copy] = [
    { milliseconds: 9000, moves: 20 },
    { milliseconds: 9000, moves },
  ];
  const storage = memoryStorage();
  const stored = { fastest: real, shortest: copy, recent: [copy, real] };
  storage("results").write(JSON.stringify({ version: 1, "3x3": stored }));
  const { results } = openApp("", memoryStore(), storage).app;
  expect(results.of(SIZE)).toEqual({ fastest: real, shortest: real, recent: [real] });
});

test("a deleted best gives way to the next best, and the deletion can be undone", () => {
  const { app, session } = openApp();
  const slow = playOut(session, 1000);
  app.shuffle();
  const quick = playOut(session, 10);
  app.results.remove(SIZE, app.results.of(SIZE).fastest);
  expect(app.results.of(SIZE)).toMatchObject({ fastest: slow, shortest: slow, recent: [slow] });
  app.results.undoRemoval();
  expect(app.results.of(SIZE)).toMatchObject({ fastest: quick, recent: [quick, slow] });
});

test("a game is split by rows, and a reload keeps each move's time", () => {
  const { app, session, deliver } = openApp("#board=1,2,0/4,5,3/7,8,6");
  for (const direction of "UDUU") {
    vi.advanceTimersByTime(500);
    session.push(direction);
  }
  app.review();
  deliver();
  expect(app.coach.splits.report.value).toMatchObject([
    { row: 0, from: 0, to: 1, length: 1, fewest: 1 },
    { row: undefined, from: 1, to: 4, length: 3, fewest: 1 },
  ]);
  expect(reloaded(app).session.timeline.value.times).toEqual([0, 500, 1000, 1500]);
});

test("the clock shows hundredths, and never rounds up", () => {
  expect([0, 7259, 59_999, 67_250].map(clock)).toEqual([
    "0:00.00",
    "0:07.25",
    "0:59.99",
    "1:07.25",
  ]);
});

test("undoing a deletion keeps a result that another tab has added since", () => {
  const storage = memoryStorage();
  const [one, other] = [0, 1].map(() => openApp("", memoryStore(), storage));
  const first = playOut(one.session, 1000);
  one.app.results.remove(SIZE, one.app.results.of(SIZE).fastest);
  const second = playOut(other.session, 10);
  one.app.results.undoRemoval();
  expect(one.app.results.of(SIZE)).toMatchObject({ fastest: second, recent: [second, first] });
});

test("a game with help does not count after a change of goal and back", () => {
  const { app, session, deliver } = openApp();
  app.solve();
  deliver();
  app.hideSolution();
  app.chooseGoal("blank-first");
  app.chooseGoal("blank-last");
  playOut(session, 10);
  expect(session.status.value.kind).toBe("solved");
  expect(app.results.of(SIZE).recent).toEqual([]);
});

test("a finished game keeps the taps that it took while it is stepped through", () => {
  const { session } = openApp("#board=4,1,3/7,2,6/0,5,8&metric=multi");
  for (const direction of "DDLUUL") session.push(direction);
  expect(session.status.value).toMatchObject({ kind: "solved", made: 6 });
  session.seek(0);
  session.step(4);
  expect(session.status.value).toMatchObject({ kind: "solved", made: 6 });
});
