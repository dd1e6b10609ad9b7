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
import { placed } from "../../www/entry/board-input";
import { draftFromStored } from "../../www/entry/stored";
import { keepOwnGoal } from "../../www/game/goals";
import { openDoubts } from "../../www/pictures/doubts";
import { deleteImages } from "../../www/pictures/image-store";
import { withCornerMoved, withCorners, withGuessedGrid } from "../../www/pictures/transitions";

const SOLVABLE = "413/726/580";
const DOUBTFUL = numbers("143/726/580", { doubts: ["tiles"], doubtful: [0, 1, 5] });

const type = ({ editor }, ...tiles) => {
  for (const tile of tiles) editor.edit((input) => placed(input, tile));
};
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

test("an unsolvable board goes to the remedies as read, and their swap mends the reading", async () => {
  const page = await after(numbers("143/726/580"));
  const { app, editor } = page;
  expect(page.tiles()).toBe("143726580");
  expect(app.game.repair.diagnosis.value).toBeDefined();
  app.game.repair.choose(0);
  app.game.repair.choose(1);
  app.entry.correct();
  expect(editor.draft.picture).toMatchObject({ kind: "numbers", tiles: board(SOLVABLE).tiles });
  await page.reading(numbers("143/726/580"), () => dragTo(page, 5));
  expect(page.cells()).toBe("413726580");
});

test("the goal is the user's own, as for a pasted board, and never that of a link before it", async () => {
  const { app, editor, session, choose } = pageWithReader();
  keepOwnGoal(app.game.settings, board("876/543/210"));
  await editor.take("#board=2,8,3/1,0,4/7,6,5&goal=spiral");
  await choose(numbers(SOLVABLE));
  expect(session.goal.value).toEqual(board("876/543/210"));
  expect(readPicture.mock.lastCall[1].expected).toEqual(board("876/543/210"));
});

test("a sure reading can be checked after some moves and a reload, until the next puzzle", async () => {
  const first = await after(numbers(SOLVABLE));
  first.session.step(2);
  const { app, editor, cells, session } = first.reload();
  app.entry.correct();
  expect(editor.draft.picture).toBeUndefined();
  expect(editor.mayReopenReading).toBe(true);
  editor.reopenReading();
  expect(cells()).toBe("413726580");
  app.entry.leave();
  expect(session.timeline.value.at).toBe(2);
  app.game.shuffle();
  expect(app.entry.numbersInHand.value).toBeUndefined();
  app.game.undoShuffle();
  expect(app.entry.numbersInHand.value).toBeDefined();
  await editor.take("1 2 3/4 5 6/0 7 8");
  await editor.accept();
  expect(app.entry.numbersInHand.value).toBeUndefined();
});

test("a picture that has left the device is said to be gone, and its numbers stay", async () => {
  const { app, cells, settled } = await after(numbers(SOLVABLE));
  await deleteImages(() => true);
  app.entry.checkPicture();
  await settled();
  expect(app.game.notices.current.value).toEqual({ kind: "picture-gone" });
  expect(cells()).toBe("413726580");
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
  expect(openDoubts(editor.draft.picture)).toEqual([doubt]);
  expect(editor.game.start).toEqual(board(SOLVABLE));
  expect(tiles()).toBe("867254301");
});

test("two taps mend or confirm a cell, and that outlasts a reload and a nudged corner", async () => {
  const first = await after(DOUBTFUL);
  first.editor.tap(0);
  type(first, 4);
  expect(first.editor.draft.picture.doubtful).toEqual([5]);
  const page = first.reload();
  expect(page.editor.draft.picture).toEqual(first.editor.draft.picture);
  page.editor.tap(5);
  type(page, 6);
  await page.reading(DOUBTFUL, () => dragTo(page, 5));
  expect(page.cells()).toBe("413726580");
  expect(openDoubts(page.editor.draft.picture)).toEqual([]);
});

test("corners dragged to another board stay there, and bring no corrections along", async () => {
  const page = await after(DOUBTFUL);
  page.editor.tap(0);
  type(page, 4);
  const other = numbers("123/456/078", { placement: placementAt(410) });
  await page.reading(other, () => dragTo(page, 400));
  expect(readPicture.mock.lastCall[1].placement).toEqual(placementAt(400));
  expect(page.editor.draft.picture.source.grid.placement).toEqual(placementAt(400));
  expect(page.cells()).toBe("123456078");
});

test("a corrected size is read again, and shown even when sure", async () => {
  const page = await after(numbers("123/045", { doubts: ["size"] }));
  await page.reading(numbers(SOLVABLE), () => page.editor.resize({ width: 3, height: 3 }));
  expect(readPicture.mock.lastCall[1]).toMatchObject({ size: [3, 3], placement: undefined });
  expect(page.cells()).toBe("413726580");
  expect(page.editor.draft.goal.cells).toHaveLength(9);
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
  const { game } = editor;
  await choose(NO_BOARD);
  expect(editor.draft.picture.kind).toBe("failed");
  editor.showBoard();
  expect(editor.game).toEqual(game);
});

test.each([DOUBTFUL, pieces(SOLVABLE)])(
  "neither a bad file nor a picture with no board loses a reading of $faces",
  async (outcome) => {
    const first = await after(outcome);
    const { draft, game } = first.editor;
    await first.choose(NO_BOARD, "");
    expect(first.editor.draft).toBe(draft);
    await first.choose(NO_BOARD);
    await first.choose(NO_BOARD);
    const { editor, settled } = first.reload();
    await settled();
    editor.restoreEarlierPicture();
    expect(editor.draft.picture).toEqual(draft.picture);
    expect(editor.game).toEqual(game);
  },
);

test("corners placed by hand are read when the user says so, and what was typed meanwhile stands", async () => {
  const first = await after(NO_BOARD);
  first.editor.showBoard();
  type(first, 4, 1);
  readPicture.mockClear();
  const size = { width: 3, height: 3 };
  first.editor.editPicture((now) => withGuessedGrid(now, { width: 400, height: 400 }, size));
  first.editor.editPicture((now) => withCornerMoved(now, placementAt(5)));
  const page = first.reload();
  await page.settled();
  expect(page.editor.draft.picture.source.grid.placement).toEqual(placementAt(5));
  expect(page.editor.draft.picture.kind).toBe("placing");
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
  const { picture } = draftFromStored({ ...draft, picture: { ...draft.picture, ...damage } }, 2);
  expect(picture.kind).toBe("reading");
});
