// Entering a numbered board from a picture, with a fake picture reader.
// biome-ignore-all assist/source/organizeImports: the fake reader must be in place before the page's code loads.
import { expect, test } from "vitest";
import {
  board,
  NO_BOARD,
  numbers,
  pageWithReader,
  pieces,
  placementAt,
  readPicture,
} from "./fake-reader";
import { openApp } from "./harness";
import { pictureCheckDraft } from "../../www/entry/draft";
import { neededPictures } from "../../www/entry/needed-pictures";
import { draftFromStored } from "../../www/entry/stored";
import { keepGoal } from "../../www/game/goals";
import { labelsOn } from "../../www/game/labels";
import { openDoubts } from "../../www/pictures/doubts";
import { deleteImages } from "../../www/pictures/image-store";
import { withCornerMoved, withCorners, withGuessedGrid } from "../../www/pictures/transitions";

const SOLVABLE = "413/726/580";
const DOUBTFUL = numbers("143/726/580", { doubts: ["tiles"], doubtful: [0, 1, 5] });

const dragTo = ({ editor }, x) => editor.editPicture((now) => withCorners(now, placementAt(x)));

async function after(outcome) {
  const page = pageWithReader();
  await page.choose(outcome);
  return page;
}

test("a sure reading is solved with no question, at the size that it has", async () => {
  const { editor, session, tiles, app } = await after(numbers("123/045"));
  expect(editor.draft).toBeUndefined();
  expect(tiles()).toBe("123045");
  expect(session.status.value).toMatchObject({ kind: "shortest", length: 2 });
  expect(app.game.repair.hasPieces).toBe(false);
});

test.each([
  ["some moves", (page) => page.session.step(2)],
  ["a change of goal", (page) => page.app.chooseGoal("blank-first")],
  ["a swap of two tiles", ({ app }) => [0, 1].map((cell) => app.game.repair.choose(cell))],
])("after %s, the crops still carry the numbers as read", async (_, change) => {
  const page = await after(numbers(SOLVABLE));
  change(page);
  page.app.checkPicture();
  expect(page.cells()).toBe("413726580");
  expect(page.editor.picture.tiles).toEqual(board(SOLVABLE).tiles);
});

test("a board that differs from its picture is corrected without crops", async () => {
  const { app, editor, cells, tiles } = await after(numbers("143/726/580"));
  expect(tiles()).toBe("143726580");
  app.correct();
  expect(editor.picture.kind).toBe("numbers");
  app.cancelEntry();
  app.game.repair.choose(0);
  app.game.repair.choose(1);
  app.correct();
  expect(cells()).toBe("413726580");
  expect(editor.picture).toBeUndefined();
});

test("tapping numbers in turn beside their crops only moves the mark", async () => {
  const { tap, cells, input, editor } = await after(DOUBTFUL);
  tap(0, 1, 5, 2, 0);
  expect(cells()).toBe("143726580");
  expect(input().cursor).toBe(0);
  expect(editor.picture.doubtful).toEqual([0, 1, 5]);
});

test("a size that was picked before a picture was chosen does not bind its reading", async () => {
  const page = pageWithReader();
  page.app.enter();
  page.resize([4, 4]);
  await page.choose(NO_BOARD);
  expect(readPicture.mock.lastCall[1].size).toBeUndefined();
  await page.reading(NO_BOARD, () => page.resize([5, 5]));
  expect(readPicture.mock.lastCall[1].size).toEqual([5, 5]);
  await page.choose(numbers(SOLVABLE), "another");
  expect(readPicture.mock.lastCall[1].size).toBeUndefined();
  expect(page.tiles()).toBe("413726580");
});

test("a new picture given through a correction does not get the old board's goal", async () => {
  const page = pageWithReader(openApp("#board=2,8,3/1,0,4/7,6,5&goal=spiral"));
  page.app.correct();
  await page.choose(numbers("283/164/705"));
  expect(page.app.game.puzzle.value.goal).toEqual(board("123/456/780"));
});

test("a source picture is needed only while its draft or its puzzle is in hand", async () => {
  const { app, editor, choose } = await after(DOUBTFUL);
  const first = editor.picture.source.scrambled;
  await choose(NO_BOARD, "another");
  expect(neededPictures(app)).toEqual([first, editor.picture.source.scrambled]);
  app.cancelEntry();
  expect(neededPictures(app)).toEqual([]);
  for (const outcome of [numbers(SOLVABLE), pieces(SOLVABLE)]) {
    await choose(outcome);
    await editor.accept();
    expect(neededPictures(app)).toHaveLength(1);
    app.chooseSize({ width: 4, height: 4 });
    expect(neededPictures(app)).toEqual([]);
  }
});

test("the goal is the user's own, as for a pasted board, and never that of a link before it", async () => {
  const { app, editor, session, choose } = pageWithReader();
  keepGoal(app.game.settings, board("876/543/210"));
  await editor.take("#board=2,8,3/1,0,4/7,6,5&goal=spiral");
  await choose(numbers(SOLVABLE));
  expect(session.goal.value).toEqual(board("876/543/210"));
  expect(readPicture.mock.lastCall[1].expected).toEqual(board("876/543/210"));
});

test("a sure reading can be checked after some moves and a reload, until the next puzzle", async () => {
  const first = await after(numbers(SOLVABLE));
  first.session.step(2);
  const { app, editor, cells, session } = first.reload();
  app.correct();
  expect(editor.picture).toBeUndefined();
  expect(editor.mayReopenReading).toBe(true);
  editor.reopenReading();
  expect(cells()).toBe("413726580");
  app.cancelEntry();
  expect(session.timeline.value.at).toBe(2);
  app.shuffle();
  expect(pictureCheckDraft(app.game.puzzle.value)).toBeUndefined();
  app.undo();
  expect(pictureCheckDraft(app.game.puzzle.value)).toBeDefined();
  await editor.take("1 2 3/4 5 6/0 7 8");
  await editor.accept();
  expect(pictureCheckDraft(app.game.puzzle.value)).toBeUndefined();
});

test("a picture that has left the device is said to be gone, and its numbers stay", async () => {
  const { app, cells, settled } = await after(numbers(SOLVABLE));
  await deleteImages(() => true);
  app.checkPicture();
  await settled();
  expect(app.game.notices.current.value).toEqual({ kind: "picture-gone" });
  expect(cells()).toBe("413726580");
  expect(app.draft.value.source.kind).toBe("taps");
});

test.each([
  ["tiles", "board"],
  ["size", "picture"],
  ["cut-off", "picture"],
  ["second-board", "picture"],
])("the doubt %s stops at the %s, and leaves the game alone", async (doubt, step) => {
  const doubtful = doubt === "tiles" ? [0] : [];
  const { editor, tiles } = await after(numbers(SOLVABLE, { doubts: [doubt], doubtful }));
  expect(editor.draft.step).toBe(step);
  expect(openDoubts(editor.picture)).toEqual([doubt]);
  expect(editor.entered.value.start).toEqual(board(SOLVABLE));
  expect(tiles()).toBe("867254301");
});

test("two taps mend or confirm a cell, and that outlasts a reload and a nudged corner", async () => {
  const first = await after(DOUBTFUL);
  first.editor.dispatch({ kind: "tap", cell: 0 });
  first.place(4);
  expect(first.editor.picture.doubtful).toEqual([5]);
  const page = first.reload();
  expect(page.editor.picture).toEqual(first.editor.picture);
  page.editor.dispatch({ kind: "tap", cell: 5 });
  page.place(6);
  await page.reading(DOUBTFUL, () => dragTo(page, 5));
  expect(page.cells()).toBe("413726580");
  expect(openDoubts(page.editor.picture)).toEqual([]);
});

test("corners dragged to another board stay there, and bring no corrections along", async () => {
  const page = await after(DOUBTFUL);
  page.editor.dispatch({ kind: "tap", cell: 0 });
  page.place(4);
  const other = numbers("123/456/078", { placement: placementAt(410) });
  await page.reading(other, () => dragTo(page, 400));
  expect(readPicture.mock.lastCall[1].placement).toEqual(placementAt(400));
  expect(page.editor.picture.source.grid.placement).toEqual(placementAt(400));
  expect(page.cells()).toBe("123456078");
});

test("a corrected size is read again, and shown even when sure", async () => {
  const page = await after(numbers("123/045", { doubts: ["size"] }));
  await page.reading(numbers(SOLVABLE), () =>
    page.editor.dispatch({ kind: "resize", size: { width: 3, height: 3 } }),
  );
  expect(readPicture.mock.lastCall[1]).toMatchObject({ size: [3, 3], placement: undefined });
  expect(page.cells()).toBe("413726580");
  expect(page.goalCells()).toHaveLength(9);
});

test("a second numbered picture that is pasted replaces the first", async () => {
  const { editor, reading, tiles } = await after(DOUBTFUL);
  await reading(numbers("123/456/078"), () => editor.pictureReader.take(new Blob(["next"])));
  expect(readPicture.mock.lastCall[0]).toBe("next");
  expect(tiles()).toBe("123456078");
});

test("a picture with no board loses neither a pasted board nor its goal", async () => {
  const { editor, choose } = pageWithReader();
  await editor.take("#board=2,8,3/1,0,4/7,6,5&goal=spiral");
  const game = editor.entered.value;
  await choose(NO_BOARD);
  expect(editor.picture.kind).toBe("failed");
  editor.dispatch({ kind: "show-board" });
  expect(editor.entered.value).toEqual(game);
});

test.each([DOUBTFUL, pieces(SOLVABLE)])(
  "neither a bad file nor a picture with no board loses a reading of $faces",
  async (outcome) => {
    const first = await after(outcome);
    const { draft, picture } = first.editor;
    const game = first.editor.entered.value;
    await first.choose(NO_BOARD, "");
    expect(first.editor.draft).toBe(draft);
    await first.choose(NO_BOARD);
    await first.choose(NO_BOARD);
    const { editor, settled } = first.reload();
    await settled();
    editor.dispatch({ kind: "restore-earlier-picture" });
    expect(editor.picture).toEqual(picture);
    expect(editor.entered.value).toEqual(game);
  },
);

test("corners placed by hand are read when the user says so, and what was typed meanwhile stands", async () => {
  const first = await after(NO_BOARD);
  first.editor.dispatch({ kind: "show-board" });
  first.place(4, 1);
  readPicture.mockClear();
  const size = { width: 3, height: 3 };
  first.editor.editPicture((now) => withGuessedGrid(now, { width: 400, height: 400 }, size));
  first.editor.editPicture((now) => withCornerMoved(now, placementAt(5)));
  const page = first.reload();
  await page.settled();
  expect(page.editor.picture.source.grid.placement).toEqual(placementAt(5));
  expect(page.editor.picture.kind).toBe("placing");
  expect(readPicture).not.toHaveBeenCalled();
  await page.reading(numbers("143/726/580"), () => dragTo(page, 5));
  expect(page.cells()).toBe("413726580");
});

test.each([
  { tiles: [1, 1] },
  { doubtful: [9] },
  { placement: placementAt(0, { width: 4, height: 4 }) },
])("a stored reading damaged by %j is read again", async (damage) => {
  const { draft } = (await after(DOUBTFUL)).editor;
  const source = { ...draft.source, picture: { ...draft.source.picture, ...damage } };
  expect(draftFromStored({ ...draft, source }, 3).pending.kind).toBe("unread");
});

test("confirming a picture's reading keeps the place in the solution", async () => {
  const { app, editor, session } = await after(numbers(SOLVABLE));
  session.step(2);
  app.checkPicture();
  await editor.accept();
  expect(app.activity.value.kind).toBe("following");
  expect(session.timeline.value.at).toBe(2);
});

test("the boards of a figure are offered as a start and a goal", async () => {
  const boards = [board("123/804/765"), board("012/345/678")];
  const page = await after(numbers("123/804/765", { doubts: ["second-board"], boards }));
  expect(page.editor.entered.value).toMatchObject({ start: boards[0], goal: boards[1] });
  page.act("choose-roles", { roles: { boards, start: 1, goal: 0 } });
  expect(page.editor.entered.value).toMatchObject({ start: boards[1], goal: boards[0] });
});

test("the numbers of a finished picture are the goal", async () => {
  const goal = board("123/804/765");
  const { editor } = await after(numbers("283/164/705", { goal, doubts: ["mirrored"] }));
  expect(editor.entered.value).toMatchObject({ start: board("283/164/705"), goal });
});

test("undoing a misplaced pocket asks for its place again", async () => {
  const { editor, act } = await after(numbers("210/345/687", { doubts: ["no-gap"] }));
  act("ask-for-pocket");
  act("edit-variant", { edit: { kind: "add-pocket", place: { row: -1, column: 0 } } });
  act("edit-variant", { edit: { kind: "undo" } });
  expect(editor.draft.variant.tool).toBe("pocket");
});

test.each([
  ["no-gap", "= = _ 2 1 9 3 4 5 6 8 7", "= = _ 1 2 3 4 5 6 7 8 9"],
  ["logo-tile", "= = _ 2 1 ★ 3 4 5 6 8 7", "= = _ 1 2 ★ 3 4 5 6 7 8"],
])("a toy with the doubt %s needs only the place of its pocket", async (doubt, start, goal) => {
  const { editor, act } = await after(numbers("210/345/687", { doubts: [doubt] }));
  act("ask-for-pocket");
  act("edit-variant", { edit: { kind: "add-pocket", place: { row: -1, column: 2 } } });
  const entered = editor.entered.value;
  expect([entered.start, entered.goal].map((each) => labelsOn(each).join(" "))).toEqual([
    start,
    goal,
  ]);
});
