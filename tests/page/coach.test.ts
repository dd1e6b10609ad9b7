// The coach's state: hints, the number of moves left, reviews and exercises.

import { batch } from "@preact/signals";
import { expect, test } from "vitest";
import { tableEntry } from "../../www/core";
import { lengthOf } from "../../www/game/runs";
import { HARDEST, NEAR, openApp, openLink } from "./harness";

test("following hints alone solves the hardest board in 31 moves, and each lapses with its move", () => {
  const { app, session, deliver } = openApp(HARDEST);
  for (let move = 0; move < 31; move++) {
    app.hint();
    deliver();
    expect(app.suggestion.value.certain).toBe(true);
    session.push(app.suggestion.value.direction);
    expect(app.suggestion.value).toBeUndefined();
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

test("in a review a slip shows the better move, and a new puzzle ends the review", () => {
  const { app, session, deliver } = openApp(`${NEAR}&moves=LDUL&at=4`);
  app.review();
  deliver();
  const { distances, slips } = app.coach.review.report.value;
  expect(distances).toEqual([2, 1, 2, 1, 0]);
  app.visitSlip(slips[0]);
  expect(session.timeline.value.at).toBe(1);
  expect(app.suggestion.value).toEqual({
    tiles: [8],
    labels: ["8"],
    isAmbiguous: false,
    direction: "L",
    certain: true,
    insteadOf: 2,
  });
  app.shuffle();
  expect(app.activity.value.kind).toBe("playing");
});

test("an unsolvable board is not put to the coach", () => {
  const { app, deliver } = openApp("#board=1,2,3/4,5,6/8,7,0&moves=R&at=1");
  app.game.settings.update({ readOut: true });
  app.review();
  deliver();
  expect([app.coach.hints.working.value, app.coach.review.working.value]).toEqual([false, false]);
  expect(app.game.notices.current.value).toBeUndefined();
});

test("an exercise opens at its distance, unless another puzzle was opened meanwhile", () => {
  const { app, session, deliver, tiles } = openApp(HARDEST);
  app.coach.exercises.request(12, session.goal.value, "single");
  deliver();
  expect(tableEntry(session.board.value, session.goal.value).distance).toBe(12);
  app.coach.exercises.request(20, session.goal.value, "single");
  openLink(app, NEAR);
  deliver();
  expect(tiles()).toBe("123456078");
});

test("runs are counted", () => {
  expect(lengthOf("LLURRD", "multi")).toBe(4);
});

test("Next plays the move that is suggested, on a side line that keeps the review", () => {
  const { app, session, deliver } = openApp(`${NEAR}&moves=LDUL&at=4`);
  app.review();
  deliver();
  const report = app.coach.review.report.value;
  app.visitSlip(report.slips[0]);
  app.next();
  deliver();
  expect(session.timeline.value).toMatchObject({ moves: "LL", at: 2 });
  session.returnToRecord();
  expect(session.timeline.value).toMatchObject({ moves: "LDUL", at: 1 });
  deliver();
  expect(app.coach.review.report.value).toEqual(report);
});

test("a game that is reviewed before its end is not overwritten either", () => {
  const { app, session, deliver } = openApp(HARDEST);
  for (const direction of "DUDU") session.push(direction);
  app.review();
  session.seek(1);
  session.push("L");
  deliver();
  expect(app.coach.review.report.value.distances).toHaveLength(5);
  app.coach.goTo(4);
  expect(session.timeline.value).toMatchObject({ moves: "DUDU", at: 4 });
});

test.each([
  ["by hand", () => {}, true],
  ["with a hint", ({ app }) => app.hint(), false],
  ["after an undo", ({ session }) => [session.push("D"), session.step(-1)], false],
  ["after the solver's", ({ session, solve }) => [solve(), session.hideSolution()], false],
  ["with the moves left", ({ app }) => app.game.settings.update({ readOut: true }), false],
  ["from a link", ({ app }) => openLink(app, `${NEAR}&moves=LL`), false],
])("a shortest game %s is perfect: %s", (_, prepare, perfect) => {
  const page = openApp(NEAR);
  prepare(page);
  page.deliver();
  for (const direction of "LL") page.session.push(direction);
  page.app.review();
  page.deliver();
  page.session.seek(0);
  expect(page.app.coach.review.report.value.slips).toEqual([]);
  expect(page.app.coach.isPerfect.value).toBe(perfect);
});

test("after the solver fails, a hint and a review say so and can be asked for again", () => {
  const { app, connections, deliver } = openApp(`${HARDEST}&moves=DU&at=2`);
  const crashTwice = () => [1, 2].map(() => connections.at(-1).crash("out of memory"));
  app.hint();
  crashTwice();
  app.hint();
  deliver();
  expect(app.suggestion.value.certain).toBe(true);

  app.review();
  crashTwice();
  crashTwice();
  expect([app.coach.review.failed.value, app.coach.splits.failed.value]).toEqual([true, true]);
  app.coach.retryReview();
  deliver();
  expect(app.coach.splits.report.value).toBeDefined();
  expect(app.coach.review.report.value.slips).toHaveLength(1);
});
