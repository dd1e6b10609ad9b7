import { batch } from "@preact/signals";
import { afterEach, expect, test, vi } from "vitest";
import { tableEntry } from "../../www/core";
import { checkMoves } from "../../www/core/reader";
import { countRuns, runsAhead } from "../../www/game/runs";
import { sharingTexts } from "../../www/locales/sharing";
import { findingsOn } from "../../www/study/findings";
import { HARDEST, openApp } from "./harness";

/** Two moves from the goal: LL. */
const NEAR = "#board=1,2,3/4,5,6/0,7,8";

afterEach(() => vi.useRealTimers());

test("following hints alone solves the hardest board in 31 moves, and each lapses with its move", () => {
  const { app, session, deliver } = openApp(HARDEST);
  for (let move = 0; move < 31; move++) {
    app.coach.hint();
    deliver();
    expect(app.coach.suggestion.value.certain).toBe(true);
    session.push(app.coach.suggestion.value.direction);
    expect(app.coach.suggestion.value).toBeUndefined();
  }
  expect(session.status.value.kind).toBe("solved");
});

test("the read-out is never about another board, and waits for a search", () => {
  const { app, session, deliver } = openApp(NEAR);
  const { report } = app.coach.hints;
  app.game.settings.update({ readOut: true });
  deliver();
  expect(report.value.left).toBe(2);
  batch(() => {
    session.push("D");
    session.solve();
  });
  while (session.searching.value) {
    expect(report.value).toBeUndefined();
    deliver(1);
  }
  deliver();
  expect(session.status.value).toEqual({ kind: "shortest", length: 3 });
  expect(report.value.left).toBe(3);
});

test("a finished game opens its review, a slip shows the better move, and a new puzzle closes it", () => {
  const { app, session, deliver } = openApp(`${NEAR}&moves=LDUL&at=4`);
  deliver();
  const { distances, slips } = app.coach.review.report.value;
  expect(distances).toEqual([2, 1, 2, 1, 0]);
  app.coach.visit(slips[0]);
  expect(session.timeline.value.at).toBe(1);
  expect(app.coach.suggestion.value).toEqual({
    tile: 8,
    direction: "L",
    certain: true,
    insteadOf: 2,
  });
  app.game.shuffle();
  expect(app.coach.tab.value).toBe("moves");
});

test("an unsolvable board is not put to the coach", () => {
  const { app, deliver } = openApp("#board=1,2,3/4,5,6/8,7,0&moves=R&at=1");
  app.game.settings.update({ readOut: true });
  app.coach.tab.value = "review";
  deliver();
  expect([app.coach.hints.working.value, app.coach.review.working.value]).toEqual([false, false]);
  expect(app.game.notices.current.value).toBeUndefined();
});

test("an exercise opens at its distance, unless another puzzle was opened meanwhile", () => {
  const { app, session, deliver, tiles } = openApp(HARDEST);
  app.coach.exercises.request(12, session.goal.value);
  deliver();
  expect(tableEntry(session.board.value, session.goal.value).distance).toBe(12);
  app.coach.exercises.request(20, session.goal.value);
  app.game.openLink(NEAR);
  deliver();
  expect(tiles()).toBe("123456078");
});

test("the stopwatch runs from the first move to the goal", () => {
  vi.useFakeTimers({ now: 1000 });
  const { app, session } = openApp(NEAR);
  const laps = ["L", "L", "R"].map((direction) => {
    vi.advanceTimersByTime(1000);
    session.push(direction);
    return app.coach.stopwatch.lap.value;
  });
  expect(laps).toEqual([
    { began: 2000 },
    { began: 2000, ended: 3000 },
    { began: 2000, ended: 3000 },
  ]);
  app.game.shuffle();
  expect(app.coach.stopwatch.lap.value).toBeUndefined();
  expect(countRuns("LLURRD")).toBe(4);
});

test.each([
  ["rr", "legal solves shortest"],
  ["7 5 5 8", "legal solves longer slip"],
  ["7", "legal unfinished"],
  ["7 1", "illegal unfinished"],
])("the answer %s is found %s", (text, kinds) => {
  const { app, session, deliver } = openApp(NEAR);
  const check = checkMoves(session.start.value, session.goal.value, text);
  app.coach.answer.value = { start: session.start.value, moves: check.moves };
  deliver();
  const findings = findingsOn(check, app.coach.answerReview.report.value, false);
  expect(findings.map(({ kind }) => kind).join(" ")).toBe(kinds);
});

test("a solution copied as words is accepted as an answer", () => {
  const { session, solve } = openApp(HARDEST);
  solve();
  const words = sharingTexts.inWords(runsAhead(session.timeline.value, Infinity, false));
  expect(checkMoves(session.start.value, session.goal.value, words)).toMatchObject({
    status: "solves",
    moves: session.moves.value,
  });
});
