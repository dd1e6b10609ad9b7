// Replaying moves on a timer, and the choice of speeds.

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { HARDEST, memoryStore, openApp, openLink } from "./harness";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function playing() {
  const page = openApp(HARDEST);
  page.solve();
  page.app.game.playback.play();
  return { ...page, at: () => page.session.timeline.value.at };
}

test("a replay moves at once, keeps the chosen pace, and ends at the goal", () => {
  const { app, at, tiles } = playing();
  expect(at()).toBe(1);
  app.game.settings.update({ speed: 4 });
  vi.advanceTimersByTime(600 + 4 * 150);
  expect(at()).toBe(6);
  vi.runAllTimers();
  expect(tiles()).toBe("123456780");
  expect(app.game.playback.playing.value).toBe(false);
});

test("playing again from the end starts over", () => {
  const { app, at } = playing();
  vi.runAllTimers();
  app.game.playback.play();
  expect(at()).toBe(0);
  vi.advanceTimersByTime(600);
  expect(at()).toBe(1);
});

test.each([
  ["Pause", (app) => app.game.playback.pause()],
  ["a step", (app) => app.game.session.step(-1)],
  ["a shuffle", (app) => app.shuffle()],
  ["hiding the solution", (app) => app.game.session.hideSolution()],
])("%s halts a replay", (_, interrupt) => {
  const { app } = playing();
  interrupt(app);
  expect(app.game.playback.playing.value).toBe(false);
  expect(vi.getTimerCount()).toBe(0);
});

test("a long game offers faster speeds, which make several moves a tick", () => {
  const { app, session } = openApp(`${HARDEST}&moves=${"DU".repeat(5000)}`);
  app.game.playback.chooseSpeed(1000);
  app.game.playback.play();
  vi.advanceTimersByTime(3000);
  expect(session.timeline.value.at / 5000).toBeCloseTo(1, 1);
});

test.each([4, 300])("%i× on a long game ends with that puzzle, and is not stored", (speed) => {
  const store = memoryStore();
  const long = `${HARDEST}&moves=${"DU".repeat(500)}`;
  const { app } = openApp(`${HARDEST}&moves=DU`, store);
  const { game } = app;
  game.playback.chooseSpeed(2);
  openLink(app, long);
  game.playback.chooseSpeed(speed);
  game.session.step(1);
  expect(game.playback.speed.value).toBe(speed);
  expect(openApp(long, store).app.game.playback.speed.value).toBe(2);
  app.shuffle();
  expect(game.playback.speed.value).toBe(2);
});

test("a long game's speed that an earlier version stored gives the usual pace", () => {
  const { app } = openApp(HARDEST, memoryStore('{"version":1,"speed":300}'));
  expect(app.game.playback.speed.value).toBe(1);
});
