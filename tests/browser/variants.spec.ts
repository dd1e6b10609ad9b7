// Puzzles with a pocket, letters or colours, entered and followed on a phone.

import { button, expect, openMenuPage, PHONE, test, verdict } from "./page";

test.use(PHONE);

const exactly = (page, name) => page.getByRole("button", { name, exact: true });
const choose = (page, name) => page.getByRole("radio", { name, exact: true }).tap();

async function enterDifferentPuzzle(page) {
  await page.goto("./");
  await button(page, "Enter my puzzle").tap();
  await button(page, "My puzzle is different").tap();
}

async function place(page, labels) {
  for (const label of labels) await exactly(page, `Place ${label}`).tap();
}

/** Reads each tile's label and place from its accessible name, in reading order. */
async function tilesOn(page) {
  const names = await button(page, /^Tile /).evaluateAll((tiles) =>
    tiles.map((each) => each.ariaLabel),
  );
  const tiles = names.map((name) => name.match(/^Tile (.+), row (\d+), column (\d+)$/));
  return tiles
    .map(([, label, row, column]) => `${row}${column}${label}`)
    .sort()
    .join(" ");
}

/** Follows the solution to its end, and opens its link in a browser that has never seen it. */
async function followAndShare(page, browser, moves) {
  await expect(verdict(page)).toContainText(`${moves} moves`);
  await expect(verdict(page)).toContainText("shortest possible");
  const [start, link] = [await tilesOn(page), page.url()];
  for (let made = 0; made < moves; made++) await button(page, "Next move").click();
  await expect(verdict(page)).toContainText(`Solved in ${moves} moves`);

  const elsewhere = await (await browser.newContext(PHONE)).newPage();
  await elsewhere.goto(link);
  await expect(verdict(elsewhere)).toContainText("shortest possible");
  expect(await tilesOn(elsewhere)).toBe(start);
  await elsewhere.context().close();
}

test("a pocket toy is entered by taps, followed, and shared", async ({ page, browser }) => {
  await enterDifferentPuzzle(page);
  await choose(page, "Pocket");
  await button(page, "Pocket above column 1").tap();
  await place(page, [1, 4, 2, 3, 7, 5, 6, 8, 9]);
  await button(page, "Use this board").tap();
  await followAndShare(page, browser, 5);
  expect(await tilesOn(page)).toBe("211 222 233 314 325 336 417 428 439");
  await expect(button(page, "Teach me")).toHaveCount(0);
});

test("a word puzzle is entered by taps, followed, and shared", async ({ page, browser }) => {
  await enterDifferentPuzzle(page);
  await button(page, "Size").tap();
  await choose(page, "4×4");
  await page.keyboard.press("Escape");
  await choose(page, "Tiles");
  await choose(page, "Letters");
  await place(page, "RATEYOURMINDPLA");
  await page.reload();
  await choose(page, "Goal");
  await place(page, "RATEYOURMINDPAL");
  await button(page, "Use this board").tap();
  await followAndShare(page, browser, 26);
  expect((await tilesOn(page)).replace(/[\d ]/g, "")).toBe("RATEYOURMINDPAL");
});

test("a variant is typed in the paste box, which keeps the focus", async ({ page }) => {
  await page.goto("./");
  await button(page, "Enter my puzzle").tap();
  await page.getByRole("textbox", { name: "Paste a board" }).pressSequentially("AB/_A -> AB/A_");
  await button(page, "Use this board").tap();
  await expect(page.getByText("Slide A left", { exact: true })).toBeVisible();
});

test("a variant that cannot be solved gets a reason, and is kept among the earlier puzzles", async ({
  page,
}) => {
  await page.goto("./#board=2,1,3/4,=,5/6,7,0");
  await expect(verdict(page)).toContainText("cannot be solved");
  await expect(page.getByText("can only circle round it")).toBeVisible();
  await button(page, "Size").tap();
  await choose(page, "3×3");
  await page.reload();
  await openMenuPage(page, "Earlier puzzles");
  await button(page, "from a link").tap();
  await expect(verdict(page)).toContainText("cannot be solved");
});

test("a variant's link opens in a page that is already showing an ordinary puzzle", async ({
  page,
}) => {
  await page.goto("./#board=1,2/0,3");
  await expect(button(page, "Tile 3,")).toBeVisible();
  await page.evaluate(() => location.assign("#board=%3Cb%3E,a/_,a&goal=%3Cb%3E,a/a,_"));
  await expect(button(page, "Tile <b>, row 1, column 1")).toHaveText("<b>");
  await page.goBack();
  await expect(button(page, "Tile 3,")).toBeVisible();
});
