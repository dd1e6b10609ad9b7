import { expect, test } from "vitest";
import { erased, placed, withDigit, withNumberEnded } from "../../www/entry/board-input";
import { DraftEditor } from "../../www/entry/editor";
import { draftFromStored } from "../../www/entry/stored";
import { withPicked, withSource, withText } from "../../www/entry/text-input";
import { preferredGoal } from "../../www/game/goals";
import * as visits from "../compat/stored/visits.js";
import { HARDEST, openApp } from "./harness";

function entering(link = HARDEST) {
  const page = openApp(link);
  const editor = new DraftEditor(page.app.entry);
  page.app.entry.begin();
  return {
    ...page,
    editor,
    input: () => editor.draft.board,
    cells: () => editor.draft.board.cells.map((tile) => tile ?? ".").join(" "),
    place: (...tiles) => {
      for (const tile of tiles) editor.edit((input) => placed(input, tile));
    },
    paste: (text) => editor.edit((input) => withText(input, text)),
  };
}

test("the last cell fills itself, and the game changes only on accepting", () => {
  const { editor, place, cells, tiles } = entering();
  place(1, 2, 3, 4, 5, 6, 0);
  expect(editor.game).toBeUndefined();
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
  editor.tap(0);
  place(8);
  editor.tap(1);
  place(3);
  expect(cells()).toBe("8 3 2 . . . . . .");
  editor.edit(erased);
  place(1, 2, 4, 5, 6, 7);
  editor.tap(0);
  editor.tap(8);
  expect(cells()).toBe("0 3 1 2 4 5 6 7 8");
});

test("a typed number waits only while another digit could follow", () => {
  const { editor, cells, input } = entering();
  editor.resize({ width: 4, height: 3 });
  for (const key of "101 2 0 17")
    editor.edit((now) => (key === " " ? withNumberEnded(now) : withDigit(now, key)));
  expect(cells()).toBe("10 1 2 0 . . . . . . . .");
  expect(input().refused).toBe(17);
});

test("bad text blocks the board but keeps what was tapped in", () => {
  const { editor, place, paste, cells, input } = entering();
  place(1, 2, 3, 4, 5, 6, 0, 7);
  paste("1 5 3/4 5 6/7 8 0");
  expect(input().reading.cause.message).toContain("5 appears twice");
  expect(editor.game).toBeUndefined();
  paste("");
  expect(cells()).toBe("1 2 3 4 5 6 0 7 8");
  expect(editor.game).toBeDefined();
});

test("a flat list with two shapes waits for a choice, unless one is the size in hand", () => {
  const { editor, paste, input } = entering();
  paste("1 2 3 4 0 5");
  expect(input().reading.sizes).toHaveLength(2);
  editor.edit((now) => withSource(now, now.reading.text, { width: 2, height: 3 }));
  paste("1 2 3 4 5 0");
  expect(editor.game.start).toEqual({ width: 2, height: 3, tiles: [1, 2, 3, 4, 5, 0] });
});

test("a file in UTF-16 is read, and one that is too long is refused whole", async () => {
  const { editor, cells, input } = entering();
  await editor.take(new Blob([Buffer.from("\ufeff1\t2\r\n0\t3\r\n", "utf16le")]));
  expect(cells()).toBe("1 2 0 3");
  await editor.take(new Blob(["3 2/1 0\n".repeat(300_000)]));
  expect(input().reading).toEqual({ kind: "too-long" });
  expect(cells()).toBe("1 2 0 3");
});

test("a pasted link brings its goal and moves", () => {
  const { editor, paste } = entering();
  paste("https://example.org/#board=2,8,3/1,0,4/7,6,5&goal=spiral&moves=DRUL&at=1");
  expect(editor.game).toMatchObject({
    goal: { tiles: [1, 2, 3, 8, 0, 4, 7, 6, 5] },
    moves: "DRUL",
    at: 1,
  });
});

test("a goal is set by one tap on its blank, or tile by tile", () => {
  const { editor, paste, place } = entering();
  paste("8 6 7/2 5 4/3 0 1");
  editor.showGoal();
  editor.tap(4);
  expect(editor.game.goal.tiles).toEqual([1, 2, 3, 4, 0, 5, 6, 7, 8]);
  editor.enterGoalByHand();
  expect(editor.game).toBeUndefined();
  place(8, 7, 6, 5, 4, 3, 2, 1);
  expect(editor.game.goal.tiles).toEqual([8, 7, 6, 5, 4, 3, 2, 1, 0]);
});

test("a corrected board is solved at once", () => {
  const { app, session, solve, deliver } = openApp(HARDEST);
  solve();
  app.entry.correct();
  const editor = new DraftEditor(app.entry);
  editor.tap(7);
  editor.tap(4);
  editor.accept();
  deliver();
  expect(session.status.value).toEqual({ kind: "shortest", length: 30 });
});

const USUAL = [1, 2, 3, 4, 5, 6, 7, 8, 0];
const BACKWARDS = [8, 7, 6, 5, 4, 3, 2, 1, 0];
const SPIRAL_LINK = "#board=2,8,3/1,0,4/7,6,5&goal=spiral";

function withGoalByHand(page, tiles = BACKWARDS) {
  page.editor.showGoal();
  page.editor.enterGoalByHand();
  page.place(...tiles.slice(0, -1));
  page.editor.showBoard();
  return page;
}

function resizeThrough(editor, ...sizes) {
  for (const [width, height] of sizes) editor.resize({ width, height });
}

test("an accepted board is solved at once, unless its link brought moves", () => {
  const { app, editor, paste, session, deliver } = entering();
  paste("1 2 3/4 5 6/0 7 8");
  editor.accept();
  deliver();
  expect(session.status.value).toMatchObject({ kind: "shortest", length: 2 });
  app.entry.begin();
  paste(`${SPIRAL_LINK}&moves=DRUL&at=1`);
  editor.accept();
  deliver();
  expect(session.timeline.value).toMatchObject({ moves: "DRUL", at: 1 });
});

test("the goal of a remedy or a link ends with its puzzle", () => {
  const { app, editor, paste } = entering("#board=1,2,3/4,5,6/8,7,0");
  app.entry.leave();
  app.game.repair.solveFor(app.game.repair.diagnosis.value.exchangedGoal);
  app.entry.begin();
  expect(editor.draft.goal.cells).toEqual(USUAL);
  paste(SPIRAL_LINK);
  editor.accept();
  app.entry.correct();
  editor.accept();
  app.entry.begin();
  expect(editor.draft.goal.cells).toEqual(USUAL);
});

test("a link's goal gives way to the user's when another board is pasted over it", () => {
  const { editor, paste } = withGoalByHand(entering());
  paste(SPIRAL_LINK);
  expect(editor.game.goal.tiles).toEqual([1, 2, 3, 8, 0, 4, 7, 6, 5]);
  paste("1 2 3/4 5 6/0 7 8");
  expect(editor.game.goal.tiles).toEqual(BACKWARDS);
});

test("a typed goal stays for its size, and a picked one for every size", () => {
  const { app, editor, paste } = withGoalByHand(entering());
  const small = { width: 2, height: 2 };
  paste("8 7 6/5 4 3/0 2 1");
  editor.accept();
  app.entry.begin();
  expect(editor.draft.goal.cells).toEqual(BACKWARDS);
  expect(preferredGoal(app.game.settings, small).tiles).toEqual([1, 2, 3, 0]);
  paste("1 0 2/3 4 5/6 7 8");
  editor.chooseGoal("blank-first");
  editor.accept();
  expect(preferredGoal(app.game.settings, small).tiles).toEqual([0, 1, 2, 3]);
});

test("the usual goal is offered only where the board reaches it", () => {
  const offer = (link) => openApp(link).app.game.repair.usualGoal.value?.tiles;
  expect(offer(`${HARDEST}&goal=spiral`)).toEqual(USUAL);
  expect(offer("#board=1,2,3/4,5,6/8,7,0")).toBeUndefined();
  expect(offer("#board=1,2,3/4,5,6/8,7,0&goal=blank-first")).toBeUndefined();
});

test("a goal entered by hand outlasts a tap on its tab, and changes of size", () => {
  const { editor } = withGoalByHand(entering());
  editor.showGoal();
  editor.tap(4);
  editor.showStandardGoals();
  editor.enterGoalByHand();
  expect(editor.draft.goal.cells).toEqual(BACKWARDS);
  resizeThrough(editor, [4, 3], [4, 4], [3, 3]);
  expect(editor.draft.goal.cells).toEqual(BACKWARDS);
});

test("a board and its goal turn from 3x2 to 2x3 by way of any other size", () => {
  for (const between of [
    [2, 2],
    [3, 3],
  ]) {
    const page = entering("#board=1,2,3/4,0,5");
    withGoalByHand(page, [5, 4, 3, 2, 1, 0]).place(1, 2, 3, 0, 5);
    resizeThrough(page.editor, between, [2, 3]);
    expect(page.editor.game).toMatchObject({
      start: { width: 2, tiles: [1, 2, 3, 0, 5, 4] },
      goal: { width: 2, tiles: [5, 4, 3, 2, 1, 0] },
    });
  }
});

test("a board under correction gets its goal back with its size", () => {
  const { app, editor } = entering(SPIRAL_LINK);
  app.entry.correct();
  const { game } = editor;
  resizeThrough(editor, [4, 3], [3, 3]);
  expect(editor.game).toEqual(game);
});

const OLD_DRAFTS = Object.entries(visits).filter(([, visit]) => visit.state?.draft);
const throughJson = (draft) => draftFromStored(JSON.parse(JSON.stringify(draft)), 2);

test.each(OLD_DRAFTS)("version 1's %s opens whole, and then survives JSON", (_, { state }) => {
  const { board, goal, picture } = state.draft;
  const draft = draftFromStored(state.draft, 1);
  expect(draft).toMatchObject({
    board: { cells: board.cells, text: board.text },
    goal: { cells: goal.cells },
  });
  expect(draft.board.reading?.kind).toBe(board.reading?.kind);
  expect(draft.board.reading?.boards?.[0].game).toEqual(board.reading?.game);
  const { fits: _fits, ...arrangement } = picture?.arrangement ?? {};
  expect(draft.picture?.arrangement ?? {}).toEqual(arrangement);
  expect(throughJson(draft)).toEqual(draft);
});

test("a version 1 goal is the user's only if they entered it", () => {
  const origins = [visits.tappedDraft, visits.draftWithGoal, visits.pastedLinkDraft].map(
    ({ state }) => draftFromStored(state.draft, 1).goalOrigin,
  );
  expect(origins).toEqual(["preferred", "entered", "puzzle"]);
});

/** Copies of `value`, each with one part replaced by junk. */
function* damaged(value) {
  yield* [null, -1, 1e9, "x", [], {}, [[null]]];
  if (typeof value !== "object" || !value) return;
  for (const [key, part] of Object.entries(value).slice(0, Array.isArray(value) ? 1 : undefined))
    for (const junk of damaged(part)) yield Object.assign(structuredClone(value), { [key]: junk });
}

test.each(["1 2/0 3\n\n0 1/2 3", "I get 1 2/0 3 but want 0 1/2 3", "1 2/0 3\nL", "1 2\n3"])(
  "a damaged reading of %j is dropped, or gives a game that opens",
  (text) => {
    const { app, editor, paste, session } = entering();
    paste(text);
    const { draft } = editor;
    for (const reading of damaged(draft.board.reading)) {
      app.entry.restore(draftFromStored({ ...draft, board: { ...draft.board, reading } }, 2));
      editor.edit((now) => withPicked(now, 0));
      if (editor.game) session.open(editor.game);
    }
  },
);

test.each(OLD_DRAFTS)("a damaged %s is refused, or gives a game that opens", (_, { state }) => {
  const { app, editor, session } = entering();
  for (const [stored, version] of [
    [state.draft, 1],
    [draftFromStored(state.draft, 1), 2],
  ]) {
    for (const value of damaged(stored)) {
      const draft = draftFromStored(value, version);
      app.entry.restore(draft);
      if (editor.game) session.open(editor.game);
      editor.showGoal();
      editor.resize({ width: 2, height: 3 });
      for (const input of draft ? [editor.draft.board, editor.draft.goal] : [])
        expect(input.cells).toHaveLength(input.width * input.height);
    }
  }
});
