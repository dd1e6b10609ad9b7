// Doubts about pieces, and remembered finished pictures, with a fake picture reader.
// biome-ignore-all assist/source/organizeImports: the fake reader must be in place before the page's code loads.
import { beforeEach, expect, test } from "vitest";
import { board, numbers, pageWithReader, pieces, placementAt, readPicture } from "./fake-reader";
import { pieceMoveOn } from "../../www/game/runs";
import { texts } from "../../www/locales";
import { withPieceTapped } from "../../www/pictures/arrangement";
import { doubtfulCells, openDoubts } from "../../www/pictures/doubts";
import { deleteImages } from "../../www/pictures/image-store";
import { rememberedPictures } from "../../www/pictures/remembered";
import {
  rearranged,
  withChosenBlank,
  withCorners,
  withFinished,
} from "../../www/pictures/transitions";
import { promptFor } from "../../www/views/pictures/prompts";

const SOLVABLE = "413/726/580";

const prompt = ({ editor }) => promptFor(editor.picture, editor.draft.board);
const remembered = async () =>
  Promise.all((await rememberedPictures()).map(({ blob }) => blob.text()));

async function readWith(finished, outcome = pieces(SOLVABLE)) {
  const page = pageWithReader();
  await page.choose(outcome);
  await page.choose(outcome, finished, "finished");
  return page;
}

async function acceptWith(finished, outcome = pieces(SOLVABLE)) {
  await (await readWith(finished, outcome)).editor.accept();
}

beforeEach(() => deleteImages(() => true));

test.each([
  ["size", "Check the size"],
  ["blank", "The gap is uncertain"],
  ["finished-differs", "finished picture does not match"],
  ["poor-fit", "fit badly"],
  ["layout", "add the finished picture"],
])("the doubt %s is named beside the picture, after a reload too", async (doubt, words) => {
  const page = pageWithReader();
  await page.choose(pieces(SOLVABLE, { doubts: [doubt] }));
  expect(page.editor.draft.step).toBe("picture");
  expect(prompt(page.reload())).toContain(words);
});

test.each([8, 4])("naming cell %i as the blank settles that doubt for good", async (cell) => {
  const { editor, choose, reading } = pageWithReader();
  const outcome = pieces(SOLVABLE, { doubts: ["blank"] });
  await choose(outcome);
  expect(doubtfulCells(editor.picture)).toEqual([8]);
  editor.editPicture((now) => withChosenBlank(rearranged(now, (it) => withPieceTapped(it, cell))));
  await reading(outcome, () => editor.editPicture((now) => withCorners(now, placementAt(5))));
  expect(editor.entered.value.start.tiles.indexOf(0)).toBe(cell);
  expect(openDoubts(editor.picture)).toEqual([]);
});

test("the missing piece may be the middle one, and a move is told by its piece's place", async () => {
  const { editor, choose, session, deliver } = pageWithReader();
  await choose(pieces("123/450/678", { goal: board("123/405/678") }));
  await editor.accept();
  deliver();
  expect(session.goal.value).toEqual(board("123/405/678"));
  const move = pieceMoveOn(session.board.value, session.upcoming.value[0]);
  expect(texts.pieceInstruction(move, "single")).toBe("Slide the piece in row 2, column 2, right");
});

test("a finished picture is tried unasked on later puzzles, and the one used last comes first", async () => {
  await acceptWith("castle");
  await acceptWith("tree");
  expect(readPicture.mock.lastCall.slice(2)).toEqual(["tree", []]);
  const page = pageWithReader();
  await page.choose(pieces(SOLVABLE, { remembered: 1 }));
  expect(readPicture.mock.lastCall.slice(2)).toEqual([undefined, ["tree", "castle"]]);
  await page.editor.accept();
  expect(await remembered()).toEqual(["castle", "tree"]);
});

test("the latest twelve are kept, each once", async () => {
  for (const name of [..."abcdefghijklm", "e", "e"]) await acceptWith(name);
  expect((await remembered()).join("")).toBe("emlkjihgfdcb");
});

test("a finished picture is not remembered unless its reading is accepted", async () => {
  (await readWith("cancelled")).app.cancelEntry();
  await readWith("left open");
  const { editor, reading } = await readWith("removed");
  await reading(pieces(SOLVABLE), () => editor.editPicture((now) => withFinished(now, undefined)));
  await editor.accept();
  expect(await remembered()).toEqual([]);
});

test("a finished picture that did not match, or is the scrambled one again, is not remembered", async () => {
  await acceptWith("other", pieces(SOLVABLE, { doubts: ["finished-differs"] }));
  await acceptWith("needless", numbers(SOLVABLE, { doubts: ["size"] }));
  const page = await readWith("shot", pieces("123/456/780"));
  expect(prompt(page)).toContain("solved already");
  await page.editor.accept();
  expect(await remembered()).toEqual([]);
});

test("a remembered picture can be refused, after a reload too, and the pieces are read without it", async () => {
  await acceptWith("castle");
  await acceptWith("wrong");
  const first = pageWithReader();
  await first.choose(pieces("123/456/780", { remembered: 0 }));
  const { editor, reading } = first.reload();
  await reading(pieces(SOLVABLE), () => editor.pictureReader.refuseRemembered(editor.picture));
  expect(readPicture.mock.lastCall[3]).toEqual(["castle"]);
  expect(editor.entered.value.start).toEqual(board(SOLVABLE));
});
