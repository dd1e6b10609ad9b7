// Correcting the reading of a picture puzzle's pieces, with a fake picture reader.
// biome-ignore-all assist/source/organizeImports: the fake reader must be in place before the page's code loads.
import { expect, test } from "vitest";
import { board, pageWithReader, pieces, placementAt } from "./fake-reader";
import { withPieceTapped } from "../../www/pictures/arrangement";
import { deleteAllPictures } from "../../www/pictures/choose-photo";
import { imagesOf } from "../../www/pictures/image-store";
import { rearranged, withCorners } from "../../www/pictures/transitions";

const USUAL = board("123/456/780");

/** A draft whose pieces have been read. */
async function afterReading(tiles, others = {}) {
  const page = pageWithReader();
  const { editor } = page;
  await page.choose(pieces(tiles, others));
  return {
    ...page,
    start: () => editor.entered.value.start.tiles.join(""),
    swap: (...cells) => {
      for (const cell of cells)
        editor.editPicture((picture) => rearranged(picture, (now) => withPieceTapped(now, cell)));
    },
    moveCorner: (x) =>
      page.reading(pieces(tiles, others), () =>
        editor.editPicture((picture) => withCorners(picture, placementAt(x))),
      ),
  };
}

test("swaps outlast a nudge of a corner, but are not made on other pieces", async () => {
  const { swap, moveCorner, start } = await afterReading("413/726/580");
  swap(0, 1, 1, 2);
  await moveCorner(5);
  expect(start()).toBe("134726580");
  await moveCorner(100);
  expect(start()).toBe("413726580");
  await moveCorner(0);
  expect(start()).toBe("134726580");
});

test("entry by taps starts from the reading, and its corrections go back there", async () => {
  const { editor, start, moveCorner } = await afterReading("413/726/580");
  editor.dispatch({ kind: "show-board" });
  expect(start()).toBe("413726580");
  editor.dispatch({ kind: "tap", cell: 0 });
  editor.dispatch({ kind: "tap", cell: 1 });
  editor.dispatch({ kind: "show-picture" });
  await moveCorner(5);
  expect(start()).toBe("143726580");
});

test.each(["picture", "taps"])(
  "a picture's goal ends with it, when accepted by %s",
  async (way) => {
    const { app, editor, session, goalCells } = await afterReading("102/345/678", {
      goal: board("012/345/678"),
    });
    if (way === "taps") editor.dispatch({ kind: "show-board" });
    await editor.accept();
    expect(session.goal.value).toEqual(board("012/345/678"));
    app.enter();
    expect(goalCells()).toEqual(USUAL.tiles);
  },
);

/** An unsolvable picture puzzle in hand. */
async function onPieces() {
  const page = await afterReading("143/726/580");
  const { tileImages } = page.app.game;
  await page.editor.accept();
  const partsOnCells = () =>
    page.session.timeline.value.board.tiles.map((tile) =>
      tileImages.photo.value.parts.indexOf(tile),
    );
  return { ...page, tileImages, partsOnCells };
}

test.each([
  [0, 1, "413726580", "123/456/780"],
  [0, 8, "832615470", "012/345/678"],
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
  app.correct();
  expect(editor.piecesInHand).toBeDefined();
  editor.reopenReading();
  expect(editor.draft.step).toBe("picture");
  expect(start()).toBe("413726580");
});

test("pieces that fit badly are not copied to the board for entry by taps", async () => {
  const { act, cells, start } = await afterReading("413/726/580", { doubts: ["poor-fit"] });
  expect(start()).toBe("413726580");
  act("show-board");
  expect(cells()).toBe("");
});

test("a corrected picture puzzle keeps its pieces, and a pasted board gets one's own photo", async () => {
  const { app, editor, tap, tileImages } = await onPieces();
  const { id } = tileImages.pieces.value;
  tileImages.choose({ id: "own", url: "", width: 9, height: 9 });
  app.correct();
  tap(0, 1);
  await editor.accept();
  expect(tileImages.photo.value.id).toBe(id);
  app.correct();
  await editor.take("1 4 3/7 2 6/5 8 0");
  await editor.accept();
  expect(tileImages.photo.value.id).toBe("own");
});

test("deleting all pictures leaves none, and the puzzle goes on with numbers", async () => {
  const { tileImages, tiles } = await onPieces();
  await deleteAllPictures(tileImages);
  for (const kind of ["source", "pieces", "finished", "photo"])
    expect(await imagesOf(kind)).toEqual([]);
  expect(tileImages.photo.value).toBeUndefined();
  expect(tiles()).toBe("143726580");
});
