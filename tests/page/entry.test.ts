// Entering a board and a goal in a draft, by taps, typing and pasted text.

import { expect, test } from "vitest";
import { hasWork } from "../../www/entry/draft";
import { draftFromStored } from "../../www/entry/stored";
import { preferredGoal } from "../../www/game/goals";
import { newPuzzle } from "../../www/game/puzzle";
import * as laterVisits from "../compat/stored/4ff2017/visits.js";
import * as visits from "../compat/stored/visits.js";
import { withEntry } from "./entering";
import { exchangedGoalOf, HARDEST, openApp } from "./harness";

function entering(link = HARDEST) {
  const page = withEntry(openApp(link));
  page.app.enter();
  return {
    ...page,
    cells: () =>
      page
        .input()
        .cells.map((tile) => tile ?? ".")
        .join(" "),
  };
}

test("the last cell fills itself, and the game changes only on accepting", () => {
  const { editor, place, cells, tiles } = entering();
  place(1, 2, 3, 4, 5, 6, 0);
  expect(editor.entered.value).toBeUndefined();
  place(7);
  expect(cells()).toBe("1 2 3 4 5 6 0 7 8");
  expect(tiles()).toBe("867254301");
  editor.accept();
  expect(tiles()).toBe("123456078");
});

test("a cell can be replaced, swapped or erased, and no tile is placed twice", () => {
  const { editor, place, cells, input } = entering();
  place(1, 2, 3, 2);
  expect(input().refused).toBe(2);
  editor.dispatch({ kind: "tap", cell: 0 });
  place(8);
  editor.dispatch({ kind: "tap", cell: 1 });
  place(3);
  expect(cells()).toBe("8 3 2 . . . . . .");
  editor.dispatch({ kind: "erase" });
  place(1, 2, 4, 5, 6, 7);
  editor.dispatch({ kind: "tap", cell: 0 });
  editor.dispatch({ kind: "tap", cell: 8 });
  expect(cells()).toBe("0 3 1 2 4 5 6 7 8");
});

test("a typed number waits only while another digit could follow", () => {
  const { editor, cells, input } = entering();
  editor.dispatch({ kind: "resize", size: { width: 4, height: 3 } });
  for (const key of "101 2 0 17")
    editor.dispatch(key === " " ? { kind: "end-number" } : { kind: "type-digit", digit: key });
  expect(cells()).toBe("10 1 2 0 . . . . . . . .");
  expect(input().refused).toBe(17);
});

test("bad text blocks the board but keeps what was tapped in", () => {
  const { editor, place, paste, cells, input } = entering();
  place(1, 2, 3, 4, 5, 6, 0, 7);
  paste("1 5 3/4 5 6/7 8 0");
  expect(input().failure.cause.message).toContain("5 appears twice");
  expect(editor.entered.value).toBeUndefined();
  paste("");
  expect(cells()).toBe("1 2 3 4 5 6 0 7 8");
  expect(editor.entered.value).toBeDefined();
});

test("a flat list with two shapes waits for a choice, unless one is the size in hand", () => {
  const { editor, paste, input } = entering();
  paste("1 2 3 4 0 5");
  expect(input().failure.sizes).toHaveLength(2);
  editor.dispatch({ kind: "choose-shape", size: { width: 2, height: 3 } });
  paste("1 2 3 4 5 0");
  expect(editor.entered.value.start).toEqual({ width: 2, height: 3, tiles: [1, 2, 3, 4, 5, 0] });
});

test("a file in UTF-16 is read, and one that is too long is refused whole", async () => {
  const { editor, cells, input } = entering();
  await editor.take(new Blob([Buffer.from("\ufeff1\t2\r\n0\t3\r\n", "utf16le")]));
  expect(cells()).toBe("1 2 0 3");
  await editor.take(new Blob(["3 2/1 0\n".repeat(300_000)]));
  expect(input().failure).toEqual({ kind: "too-long" });
  expect(cells()).toBe("1 2 0 3");
});

test("a pasted link brings its goal and moves", () => {
  const { editor, paste } = entering();
  paste("https://example.org/#board=2,8,3/1,0,4/7,6,5&goal=spiral&moves=DRUL&at=1");
  expect(editor.entered.value).toMatchObject({
    goal: { tiles: [1, 2, 3, 8, 0, 4, 7, 6, 5] },
    opening: { moves: "DRUL", at: 1 },
  });
});

test("a goal is set by one tap on its blank, or tile by tile", () => {
  const { editor, paste, place } = entering();
  paste("8 6 7/2 5 4/3 0 1");
  editor.dispatch({ kind: "show-goal" });
  editor.dispatch({ kind: "tap", cell: 4 });
  expect(editor.entered.value.goal.tiles).toEqual([1, 2, 3, 4, 0, 5, 6, 7, 8]);
  editor.dispatch({ kind: "enter-own-goal" });
  expect(editor.entered.value).toBeUndefined();
  place(8, 7, 6, 5, 4, 3, 2, 1);
  expect(editor.entered.value.goal.tiles).toEqual([8, 7, 6, 5, 4, 3, 2, 1, 0]);
});

test("a corrected board is solved at once", () => {
  const { app, editor, session, solve, deliver } = withEntry(openApp(HARDEST));
  solve();
  app.correct();
  editor.dispatch({ kind: "tap", cell: 7 });
  editor.dispatch({ kind: "tap", cell: 4 });
  editor.accept();
  deliver();
  expect(session.status.value).toEqual({ kind: "shortest", length: 30 });
});

const USUAL = [1, 2, 3, 4, 5, 6, 7, 8, 0];
const BACKWARDS = [8, 7, 6, 5, 4, 3, 2, 1, 0];
const SPIRAL_LINK = "#board=2,8,3/1,0,4/7,6,5&goal=spiral";

function withGoalByHand(page, tiles = BACKWARDS) {
  page.editor.dispatch({ kind: "show-goal" });
  page.editor.dispatch({ kind: "enter-own-goal" });
  page.place(...tiles.slice(0, -1));
  page.editor.dispatch({ kind: "show-board" });
  return page;
}

function resizeThrough(editor, ...sizes) {
  for (const [width, height] of sizes) editor.dispatch({ kind: "resize", size: { width, height } });
}

test("an accepted board is solved at once, unless its link brought moves", () => {
  const { app, editor, paste, session, deliver } = entering();
  paste("1 2 3/4 5 6/0 7 8");
  editor.accept();
  deliver();
  expect(session.status.value).toMatchObject({ kind: "shortest", length: 2 });
  app.enter();
  paste(`${SPIRAL_LINK}&moves=DRUL&at=1`);
  editor.accept();
  deliver();
  expect(session.timeline.value).toMatchObject({ moves: "DRUL", at: 1 });
});

test("the goal of a remedy or a link ends with its puzzle", () => {
  const { app, editor, paste, goalCells } = entering("#board=1,2,3/4,5,6/8,7,0");
  app.cancelEntry();
  app.game.repair.solveFor(exchangedGoalOf(app));
  app.enter();
  expect(goalCells()).toEqual(USUAL);
  paste(SPIRAL_LINK);
  editor.accept();
  app.correct();
  editor.accept();
  app.enter();
  expect(goalCells()).toEqual(USUAL);
});

test("a link's goal gives way to the user's when another board is pasted over it", () => {
  const { editor, paste } = withGoalByHand(entering());
  paste(SPIRAL_LINK);
  expect(editor.entered.value.goal.tiles).toEqual([1, 2, 3, 8, 0, 4, 7, 6, 5]);
  paste("1 2 3/4 5 6/0 7 8");
  expect(editor.entered.value.goal.tiles).toEqual(BACKWARDS);
});

test("a typed goal and a picked one each stay for their own size only", () => {
  const { app, editor, paste, goalCells } = withGoalByHand(entering());
  const small = { width: 2, height: 2 };
  paste("8 7 6/5 4 3/0 2 1");
  editor.accept();
  app.enter();
  expect(goalCells()).toEqual(BACKWARDS);
  expect(preferredGoal(app.game.settings, small).tiles).toEqual([1, 2, 3, 0]);
  paste("1 0 2/3 4 5/6 7 8");
  editor.dispatch({ kind: "choose-goal", name: "blank-first" });
  editor.accept();
  expect(preferredGoal(app.game.settings, { width: 3, height: 3 }).tiles[0]).toBe(0);
  expect(preferredGoal(app.game.settings, small).tiles).toEqual([1, 2, 3, 0]);
});

test("the usual goal is offered only where the board reaches it", () => {
  const offer = (link) => openApp(link).app.game.repair.usualGoal.value?.tiles;
  expect(offer(`${HARDEST}&goal=spiral`)).toEqual(USUAL);
  expect(offer("#board=1,2,3/4,5,6/8,7,0")).toBeUndefined();
  expect(offer("#board=1,2,3/4,5,6/8,7,0&goal=blank-first")).toBeUndefined();
});

test("a goal entered by hand outlasts a tap on its tab, and changes of size", () => {
  const { editor, goalCells } = withGoalByHand(entering());
  editor.dispatch({ kind: "show-goal" });
  editor.dispatch({ kind: "tap", cell: 4 });
  editor.dispatch({ kind: "show-standard-goals" });
  editor.dispatch({ kind: "enter-own-goal" });
  expect(goalCells()).toEqual(BACKWARDS);
  resizeThrough(editor, [4, 3], [4, 4], [3, 3]);
  expect(goalCells()).toEqual(BACKWARDS);
});

test("a board and its goal turn from 3x2 to 2x3 by way of any other size", () => {
  for (const between of [
    [2, 2],
    [3, 3],
  ]) {
    const page = entering("#board=1,2,3/4,0,5");
    withGoalByHand(page, [5, 4, 3, 2, 1, 0]).place(1, 2, 3, 0, 5);
    resizeThrough(page.editor, between, [2, 3]);
    expect(page.editor.entered.value).toMatchObject({
      start: { width: 2, tiles: [1, 2, 3, 0, 5, 4] },
      goal: { width: 2, tiles: [5, 4, 3, 2, 1, 0] },
    });
  }
});

test("a board under correction gets its goal back with its size", () => {
  const { app, editor } = entering(SPIRAL_LINK);
  app.correct();
  const game = editor.entered.value;
  resizeThrough(editor, [4, 3], [3, 3]);
  expect(editor.entered.value).toEqual(game);
});

/** Ways to give "4 1 3/7 2 6/5 8 0" over a board that is open for correction. */
const NEW_BOARD = [4, 1, 3, 7, 2, 6, 5, 8, 0];
const WAYS_TO_REPLACE = {
  pasting: (page) => page.paste(NEW_BOARD.join(" ")),
  "erasing and tapping"(page) {
    for (const _ of NEW_BOARD) page.act("erase");
    page.place(...NEW_BOARD.slice(0, -1));
  },
  "overwriting each cell"(page) {
    for (const [cell, tile] of NEW_BOARD.entries()) {
      page.tap(cell);
      page.place(tile);
    }
  },
  "changing the size and back"(page) {
    page.resize([2, 2]);
    page.place(1);
    page.act("erase");
    page.resize([3, 3]);
    page.place(...NEW_BOARD.slice(0, -1));
  },
};

function afterRemedy() {
  const page = withEntry(openApp("#board=1,2,3/4,5,6/8,7,0"));
  const { repair } = page.app.game;
  repair.solveFor(exchangedGoalOf(page.app));
  return page;
}

test.each(Object.keys(WAYS_TO_REPLACE))(
  "a new board given by %s gets neither a link's goal nor a remedy's",
  (way) => {
    for (const page of [withEntry(openApp(SPIRAL_LINK)), afterRemedy()]) {
      page.app.correct();
      expect(page.goalCells()).not.toEqual(USUAL);
      WAYS_TO_REPLACE[way](page);
      page.editor.accept();
      expect(page.app.game.puzzle.value).toMatchObject({
        start: { tiles: NEW_BOARD },
        goal: { tiles: USUAL },
      });
    }
  },
);

test("correcting two tiles keeps a link's goal, and ends a remedy's", () => {
  const [linked, remedied] = [withEntry(openApp(SPIRAL_LINK)), afterRemedy()];
  for (const page of [linked, remedied]) {
    page.app.correct();
    page.tap(0, 1);
  }
  expect(linked.goalCells()).toEqual([1, 2, 3, 8, 0, 4, 7, 6, 5]);
  expect(remedied.goalCells()).toEqual(USUAL);
});

test("looking at a link's goal in the editor does not make it the user's", () => {
  const { app, editor, act, tap, paste, goalCells } = entering();
  const link = "#board=8,7,6/5,4,3/2,0,1&goal=8,7,6/5,4,3/2,1,0";
  paste(link);
  act("show-goal");
  tap(0);
  act("show-board");
  paste("1 2 3/4 5 6/0 7 8");
  expect(goalCells()).toEqual(USUAL);
  paste(link);
  act("show-goal");
  tap(0);
  editor.accept();
  expect(app.game.puzzle.value.goal.tiles).toEqual(BACKWARDS);
  expect(app.game.settings.value.ownGoals).toEqual([]);
});

test("a draft holds work only once the user has given something", () => {
  const { app, editor, place, tap, resize } = entering();
  resize([4, 4]);
  expect(hasWork(editor.draft)).toBe(false);
  place(3);
  expect(hasWork(editor.draft)).toBe(true);
  app.correct();
  expect(hasWork(editor.draft)).toBe(false);
  tap(0, 1);
  expect(hasWork(editor.draft)).toBe(true);
});

const OLD_DRAFTS = [...Object.entries(visits), ...Object.entries(laterVisits)]
  .filter(([, visit]) => visit.state?.draft)
  .map(([name, { state }]) => [`${name} of version ${state.version}`, state]);

test.each(OLD_DRAFTS)("the %s opens whole, and then survives JSON", (_, state) => {
  const { app, editor, goalCells } = entering();
  const { board, goal, picture } = state.draft;
  const draft = draftFromStored(state.draft, state.version);
  app.setDraft(draft);
  expect(draft.board.text).toBe(board.text);
  expect(goalCells()).toEqual(goal.cells);
  if (picture?.arrangement) {
    const { fits: _fits, ...arrangement } = picture.arrangement;
    expect(editor.picture.arrangement).toEqual(arrangement);
  } else {
    expect(draft.board.cells).toEqual(board.cells);
    expect(editor.picture?.tiles).toEqual(picture?.tiles);
  }
  const textResult = draft.source.kind === "text" ? "read" : draft.board.failure?.kind;
  expect(textResult).toBe(board.reading?.kind);
  expect(draftFromStored(JSON.parse(JSON.stringify(draft)), 3)).toEqual(draft);
});

test("a version 1 goal is kept for later puzzles only if the user entered it", () => {
  const origins = [visits.tappedDraft, visits.draftWithGoal, visits.pastedLinkDraft].map(
    ({ state }) => draftFromStored(state.draft, 1).lastGoal,
  );
  expect(origins).toEqual(["source", "user", "source"]);
});

/** Copies of `value`, each with one part replaced by junk. */
function* damaged(value) {
  yield* [null, -1, 1e9, "x", [], {}, [[null]]];
  if (typeof value !== "object" || !value) return;
  for (const [key, part] of Object.entries(value).slice(0, Array.isArray(value) ? 1 : undefined))
    for (const junk of damaged(part)) yield Object.assign(structuredClone(value), { [key]: junk });
}

/** Opens what is left of a stored draft, edits it, and opens its puzzle. None of that may throw. */
function useStored(page, stored, version) {
  const draft = draftFromStored(stored, version);
  if (!draft) return;
  page.app.setDraft(draft);
  page.act("pick-board", { index: 0 });
  const entered = page.editor.entered.value;
  page.act("show-goal");
  page.resize([2, 3]);
  expect(page.input().cells).toHaveLength(6);
  if (entered) page.app.open(newPuzzle({ ...entered, origin: "entered" }), entered.opening);
}

test.each([
  "1 2/0 3\n\n0 1/2 3",
  "I get 1 2/0 3 but want 0 1/2 3",
  "1 2/0 3\nL",
  "1 2\n3",
  `${SPIRAL_LINK}&moves=DR&at=1`,
])("a damaged draft of the text %j is refused, or gives a game that opens", (text) => {
  const page = entering();
  page.paste(text);
  for (const value of damaged(page.editor.draft)) useStored(page, value, 3);
});

test.each(OLD_DRAFTS)("a damaged %s is refused, or gives a game that opens", (_, state) => {
  const page = entering();
  for (const value of damaged(state.draft)) useStored(page, value, state.version);
  for (const value of damaged(draftFromStored(state.draft, state.version)))
    useStored(page, value, 3);
});
