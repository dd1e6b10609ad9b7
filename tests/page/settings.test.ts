// Storing and restoring the settings, including blocked storage, other tabs and other versions.

import { expect, test } from "vitest";
import { Settings } from "../../www/platform/settings";
import { memoryStore, openApp } from "./harness";

const DEFAULTS = new Settings(memoryStore()).value;

test("a first visit gets a plain 3x3", () => {
  expect(DEFAULTS).toMatchObject({
    size: { width: 3, height: 3 },
    ownGoals: [],
    metric: "single",
    readOut: false,
  });
});

test("the next visit deals the size and goal last chosen", () => {
  const store = memoryStore();
  const { app } = openApp("", store);
  app.chooseSize({ width: 2, height: 3 });
  app.chooseGoal("blank-first");
  expect(openApp("", store).session.goal.value).toEqual({
    width: 2,
    height: 3,
    tiles: [0, 1, 2, 3, 4, 5],
  });
});

test.each([
  "{",
  "null",
  "[1]",
  "7",
  '{"version":1,"size":{"width":1e9,"height":"3"},"goal":"x","speed":0}',
])("damaged settings %s give the defaults", (text) =>
  expect(new Settings(memoryStore(text)).value).toEqual(DEFAULTS),
);

test("choices hold for the visit when storage is blocked", () => {
  const refuse = () => {
    throw new Error("blocked");
  };
  const settings = new Settings({ read: refuse, write: refuse });
  settings.update({ speed: 2 });
  expect(settings.value).toEqual({ ...DEFAULTS, speed: 2 });
});

test("a newer version's settings are neither read nor overwritten", () => {
  const text = '{"version":2,"speed":4}';
  const store = memoryStore(text);
  const settings = new Settings(store);
  expect(settings.value).toEqual(DEFAULTS);
  settings.update({ speed: 2 });
  expect(store.text).toBe(text);
});

test("two tabs keep each other's choices", () => {
  const store = memoryStore();
  const [one, other] = [new Settings(store), new Settings(store)];
  one.update({ speed: 2 });
  other.update({ timer: true });
  expect(new Settings(store).value).toEqual({ ...DEFAULTS, speed: 2, timer: true });
});

test("a stored goal for every size becomes the goal of the size that it was chosen at", () => {
  const store = memoryStore('{"version":1,"size":{"width":3,"height":2},"goal":"spiral"}');
  const { app, session } = openApp("", store);
  expect(session.goal.value.tiles).toEqual([1, 2, 3, 0, 5, 4]);
  app.chooseSize({ width: 4, height: 4 });
  expect(openApp("", store).app.game.goalName()).toBe("blank-last");
});

test("the released switch for joining runs asks for the fewest taps, until that is turned off", () => {
  const store = memoryStore('{"version":1,"joinRuns":true}');
  expect(openApp("", store).session.metric.value).toBe("multi");
  expect(openApp("#board=1,2/0,3", store).session.metric.value).toBe("single");
  openApp("", store).app.chooseMetric("single");
  expect(openApp("", store).session.metric.value).toBe("single");
});
