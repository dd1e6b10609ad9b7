// Playing by hand: taps, pushes, undo and redo, and the game's link.

import { expect, test } from "vitest";
import { fragmentOf } from "../../www/game/timeline";
import { HARDEST, memoryStorage, memoryStore, openApp, openLink, reloaded } from "./harness";

test("a first visit deals a 3x3 that is ready to play", () => {
  const { session, tiles } = openApp();
  expect([...tiles()].sort().join("")).toBe("012345678");
  expect(session.status.value).toEqual({ kind: "playing", made: 0 });
});

test("a tap slides the whole run, and a tile out of line stays", () => {
  const { session, tiles } = openApp("#board=1,2,3/4,5,6/0,7,8");
  expect(session.slideFrom(1)).toBe(false);
  expect(session.slideFrom(8)).toBe(true);
  expect(tiles()).toBe("123456780");
  expect(session.status.value).toEqual({ kind: "solved", made: 2, shortest: false });
});

test("a push moves a tile that way, a run when it begins on one, and nothing at the edge", () => {
  const { session, tiles } = openApp("#board=1,2,3/4,5,6/0,7,8");
  session.push("R");
  expect(tiles()).toBe("123456078");
  session.push("D", 0);
  expect(tiles()).toBe("023156478");
  expect(session.push("L", 6)).toBe(false);
  expect(tiles()).toBe("023156478");
  expect(session.push("L")).toBe(true);
  expect(tiles()).toBe("203156478");
});

test("undone moves can be redone until another move replaces them", () => {
  const { session, tiles } = openApp(HARDEST);
  for (const direction of "DDL") session.push(direction);
  session.step(-2);
  expect(tiles()).toBe("867204351");
  expect(session.upcoming.value).toEqual([]);
  session.step(5);
  expect(tiles()).toBe("870264351");
  session.seek(1);
  session.push("R");
  expect(session.timeline.value).toMatchObject({ moves: "DR", at: 2 });
});

test("a player's move and its reverse both count", () => {
  const { session } = openApp(HARDEST);
  for (const direction of "DU") session.push(direction);
  expect(session.status.value).toEqual({ kind: "playing", made: 2 });
});

test("an unsolvable board is said to be so without the solver", () => {
  const { session, connections } = openApp("#board=1,2,3/4,5,6/8,7,0");
  session.solve();
  expect(session.status.value).toEqual({ kind: "unsolvable" });
  expect(connections).toEqual([]);
});

test("a game's link opens the same game", () => {
  const { session } = openApp("#board=2,8,3/1,0,4/7,6,5&goal=spiral&moves=DRUL&at=1");
  const copy = openApp(fragmentOf(session.timeline.value));
  expect(copy.session.timeline.value).toEqual(session.timeline.value);
  expect(copy.tiles()).toBe("203184765");
});

test("a link's goal ends with its puzzle, and a chosen one stays for its size alone", () => {
  const { app } = openApp("#board=2,8,3/1,0,4/7,6,5&goal=spiral");
  app.shuffle();
  expect(app.game.goalName()).toBe("blank-last");
  app.chooseGoal("spiral");
  app.chooseSize({ width: 4, height: 4 });
  expect(app.game.goalName()).toBe("blank-last");
  app.chooseSize({ width: 3, height: 3 });
  expect(app.game.goalName()).toBe("spiral");
});

test.each([
  ["two shuffles", (app) => [app.shuffle(), app.shuffle()]],
  ["another size", (app) => app.chooseSize({ width: 4, height: 4 })],
  ["another goal", (app) => app.chooseGoal("blank-first")],
  ["a link", (app) => openLink(app, "#board=1,2/0,3")],
])("%s in the middle of a lesson can be undone", (_, replace) => {
  const { app, session } = openApp();
  app.teach();
  for (const direction of "UDLR") session.push(direction);
  const before = app.scene();
  replace(app);
  expect(app.activity.value.kind).toBe("playing");
  app.undo();
  expect([session.timeline.value, app.activity.value]).toEqual([
    before.game.timeline,
    before.activity,
  ]);
});

test("after the next game has begun, the replaced one is still among the earlier puzzles", () => {
  const storage = memoryStorage();
  const { app, session } = openApp(HARDEST, memoryStore(), storage);
  session.push("D");
  app.shuffle();
  for (const direction of "UD") session.push(direction);
  expect(app.undoOffer.value).toBeUndefined();
  const later = openApp("", memoryStore(), storage);
  later.app.reopen(later.app.earlier.value[0]);
  expect(later.tiles()).toBe("867204351");
});

test("a shuffle over an untouched shuffle offers no undo, even after a reload", () => {
  const { app } = reloaded(openApp().app);
  app.shuffle();
  expect([app.undoOffer.value, app.earlier.value]).toEqual([undefined, []]);
});

test("a move past the limit is refused by naming it", () => {
  const { app, session } = openApp(`${HARDEST}&moves=${"DU".repeat(500_000)}&at=1000000`);
  session.push("D");
  expect(session.timeline.value.at).toBe(1_000_000);
  expect(app.game.notices.current.value).toEqual({ kind: "too-many-moves", most: 1_000_000 });
});

test("a solution that would pass the limit is refused too", () => {
  const { app, session, solve } = openApp(`${HARDEST}&moves=${"DU".repeat(499_995)}&at=999990`);
  solve();
  expect(session.moves.value.length).toBe(999_990);
  expect(app.game.notices.current.value.kind).toBe("too-many-moves");
});

test("a new goal never changes the user's own board, but deals again when a shuffle cannot reach it", () => {
  const own = openApp(HARDEST);
  own.app.chooseGoal("spiral");
  expect(own.tiles()).toBe("867254301");
  expect(own.session.status.value.kind).toBe("unsolvable");

  const dealt = openApp();
  const before = dealt.tiles();
  dealt.app.chooseGoal("blank-first");
  expect(dealt.tiles()).toBe(before);
  dealt.app.chooseGoal("spiral");
  expect(dealt.session.status.value.kind).toBe("playing");
});
