// When the timer starts, pauses and stops, and the times that it records.

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { HARDEST, NEAR, openApp, reloaded } from "./harness";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Makes a move each second. */
function play(session, moves) {
  for (const direction of moves) {
    vi.advanceTimersByTime(1000);
    session.push(direction);
  }
}

test("a try is timed from its first move to the goal, and looking through it changes nothing", () => {
  const { session } = openApp(NEAR);
  play(session, "DULL");
  for (const index of [0, 1, 4]) session.seek(index);
  expect([session.attempt.value.milliseconds, session.stopwatch.read()]).toEqual([3000, undefined]);
});

test("a second try has its own time, and the first keeps the times of its moves", () => {
  const { session } = openApp(NEAR);
  play(session, "DULL");
  session.seek(0);
  play(session, "LL");
  expect(session.attempt.value.milliseconds).toBe(1000);
  session.returnToRecord(4);
  expect(session.timeline.value).toMatchObject({ moves: "DULL", times: [0, 1000, 2000, 3000] });
});

test("the timer stands at move 0", () => {
  const { session } = openApp(HARDEST);
  play(session, "DD");
  session.seek(0);
  expect(session.stopwatch.read()).toBeUndefined();
  play(session, "LD");
  expect(session.stopwatch.read()).toBe(1000);
});

test("the timer stands while a puzzle is being entered", () => {
  const { app, session } = openApp(HARDEST);
  play(session, "DD");
  app.enter();
  vi.advanceTimersByTime(60_000);
  app.cancelEntry();
  vi.advanceTimersByTime(500);
  expect(session.stopwatch.read()).toBe(1500);
});

test("time spent on another puzzle is not counted, and a reload loses none", () => {
  const { app, session } = openApp(HARDEST);
  play(session, "DD");
  app.shuffle();
  vi.advanceTimersByTime(60_000);
  app.undo();
  expect(reloaded(app).session.stopwatch.read()).toBe(1000);
});
