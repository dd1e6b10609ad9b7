// biome-ignore-all assist/source/organizeImports: the fake reader must be in place before the page's code loads.
import { beforeEach, expect, test } from "vitest";
import { board, numbers, pageWithReader, pieces, placementAt, readPicture } from "./fake-reader";
import { pieceMoveOn } from "../../www/game/runs";
import { texts } from "../../www/locales";
import { withPieceTapped } from "../../www/pictures/arrangement";
import { doubtfulCells, openDoubts } from "../../www/pictures/doubts";
import { forgetPictures, rememberedPictures } from "../../www/pictures/remembered";
import { rearranged, withChosenBlank, withCorners } from "../../www/pictures/transitions";
import { promptFor } from "../../www/views/pictures/prompts";

const SOLVABLE = "413/726/580";

const prompt = ({ editor: { draft } }) => promptFor(draft.picture, draft.board);
const remembered = async () =>
  Promise.all((await rememberedPictures()).map(({ blob }) => blob.text()));

async function readWith(finished, outcome = pieces(SOLVABLE)) {
  const page = pageWithReader();
  await page.choose(outcome);
  await page.choose(outcome, finished, "finished");
  return page;
}

beforeEach(forgetPictures);

test.each([
  ["size", "Check the size"],
  ["blank", "Check the blank"],
  ["finished-differs", "finished picture does not match"],
  ["poor-fit", "fit badly"],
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
  expect(doubtfulCells(editor.draft.picture)).toEqual([8]);
  editor.editPicture((now) => withChosenBlank(rearranged(now, (it) => withPieceTapped(it, cell))));
  await reading(outcome, () => editor.editPicture((now) => withCorners(now, placementAt(5))));
  expect(editor.game.start.tiles.indexOf(0)).toBe(cell);
  expect(openDoubts(editor.draft.picture)).toEqual([]);
});

test("the missing piece may be the middle one, and a move is told by its piece's place", async () => {
  const { editor, choose, session, deliver } = pageWithReader();
  await choose(pieces("123/450/678", { goal: board("123/405/678") }));
  await editor.accept();
  deliver();
  expect(session.goal.value).toEqual(board("123/405/678"));
  const move = pieceMoveOn(session.board.value, session.upcoming.value[0]);
  expect(texts.pieceMove(move)).toBe("Slide the piece in row 2, column 2, right");
});

test("a finished picture is tried unasked on later puzzles, and its use is said", async () => {
  await readWith("castle");
  expect(prompt(await readWith("tree"))).not.toContain("from before");
  expect(readPicture.mock.lastCall.slice(2)).toEqual(["tree", []]);
  const page = pageWithReader();
  await page.choose(pieces(SOLVABLE, { remembered: 1 }));
  expect(readPicture.mock.lastCall.slice(2)).toEqual([undefined, ["tree", "castle"]]);
  expect(prompt(page)).toContain("from before");
  expect(await remembered()).toEqual(["castle", "tree"]);
});

test("the latest twelve are kept, each once, until they are forgotten", async () => {
  for (const name of [..."abcdefghijklm", "e", "e"]) await readWith(name);
  expect((await remembered()).join("")).toBe("emlkjihgfdcb");
  await forgetPictures();
  expect(await remembered()).toEqual([]);
});

test("a finished picture that did not match is not remembered", async () => {
  await readWith("other", pieces(SOLVABLE, { doubts: ["finished-differs"] }));
  await readWith("needless", numbers(SOLVABLE, { doubts: ["size"] }));
  expect(await remembered()).toEqual([]);
});
