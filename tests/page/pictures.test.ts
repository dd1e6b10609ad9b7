import { expect, test } from "vitest";
import { DraftEditor } from "../../www/entry/editor";
import { withPieceTapped } from "../../www/pictures/arrangement";
import { rearranged, withCorners } from "../../www/pictures/transitions";
import { HARDEST, openApp } from "./harness";

const board = (text) => ({ width: 3, height: 3, tiles: [...text].map(Number) });
const USUAL = board("123456780");
const placementAt = (x) => ({ width: 3, height: 3, corners: [x, 0, 300, 0, 300, 300, 0, 300] });
const image = (id, others = {}) => ({ id, url: "", width: 9, height: 9, ...others });

/** A draft whose picture has been read. The test stands in for the reader, which needs a browser. */
function afterReading(tiles, goal = USUAL) {
  const page = openApp(HARDEST);
  const editor = new DraftEditor(page.app.entry);
  const read = (x = 0) =>
    editor.setReading({
      faces: "pieces",
      placement: placementAt(x),
      board: board(tiles),
      goal,
      doubts: [],
      doubtful: [],
    });
  editor.setImage("scrambled", "scrambled");
  read();
  return {
    ...page,
    editor,
    start: () => editor.game.start.tiles.join(""),
    swap: (...cells) => {
      for (const cell of cells)
        editor.editPicture((picture) => rearranged(picture, (now) => withPieceTapped(now, cell)));
    },
    moveCorner: (x) => {
      editor.editPicture((picture) => withCorners(picture, placementAt(x)));
      read(x);
    },
  };
}

test("swaps outlast a nudge of a corner, but are not made on other pieces", () => {
  const { swap, moveCorner, start } = afterReading("413726580");
  swap(0, 1, 1, 2);
  moveCorner(5);
  expect(start()).toBe("134726580");
  moveCorner(100);
  expect(start()).toBe("413726580");
  moveCorner(0);
  expect(start()).toBe("134726580");
});

test("entry by taps starts from the reading, and its corrections go back there", () => {
  const { editor, start, moveCorner } = afterReading("413726580");
  editor.showBoard();
  expect(start()).toBe("413726580");
  editor.tap(0);
  editor.tap(1);
  editor.showPicture();
  moveCorner(5);
  expect(start()).toBe("143726580");
});

test.each(["picture", "taps"])(
  "a picture's goal ends with it, when accepted by %s",
  async (way) => {
    const { app, editor, session } = afterReading("102345678", board("012345678"));
    if (way === "taps") editor.showBoard();
    await editor.accept();
    expect(session.goal.value).toEqual(board("012345678"));
    app.entry.begin();
    expect(editor.draft.goal.cells).toEqual(USUAL.tiles);
  },
);

/** An unsolvable picture puzzle in hand. */
async function onPieces() {
  const page = afterReading("143726580");
  const { picture } = page.editor.draft;
  const { tileImages } = page.app.game;
  await page.editor.accept();
  tileImages.show(image("pieces", { goal: USUAL, reading: picture }));
  const partsOnCells = () =>
    page.session.timeline.value.board.tiles.map((tile) =>
      tileImages.photo.value.parts.indexOf(tile),
    );
  return { ...page, tileImages, partsOnCells };
}

test.each([
  [0, 1, "413726580", "123456780"],
  [0, 8, "832615470", "012345678"],
])(
  "swapping the pieces on cells %i and %i exchanges their homes",
  async (one, other, after, goal) => {
    const { app, tiles, session, tileImages, partsOnCells } = await onPieces();
    const before = partsOnCells();
    app.game.repair.toggleSwapping();
    app.game.repair.choose(one);
    app.game.repair.choose(other);
    expect(tiles()).toBe(after);
    expect(partsOnCells()).toEqual(before);
    expect(session.goal.value).toEqual(board(goal));
    expect(tileImages.photo.value.goal).toEqual(board(goal));
  },
);

test("correcting a picture puzzle shows its pieces, and leads back to the reading as mended", async () => {
  const { app, editor, start } = await onPieces();
  app.game.repair.choose(0);
  app.game.repair.choose(1);
  app.entry.correct();
  expect(editor.piecesInHand).toBeDefined();
  editor.reopenReading();
  expect(editor.draft.step).toBe("picture");
  expect(start()).toBe("413726580");
});

test("one's own photo is on every puzzle that has no pieces", async () => {
  const { app } = openApp(HARDEST);
  const { tileImages } = app.game;
  const editor = new DraftEditor(app.entry);
  tileImages.choose(image("own"));
  tileImages.show(image("pieces", { goal: USUAL }));
  expect(tileImages.photo.value.id).toBe("pieces");
  await editor.take("1 2 3/4 5 6/0 7 8");
  await editor.accept();
  expect(tileImages.photo.value.id).toBe("own");
  tileImages.id.value = "gone";
  expect(tileImages.missing.value).toEqual(["gone"]);
  tileImages.supply("gone", undefined);
  expect(tileImages.photo.value.id).toBe("own");
});
