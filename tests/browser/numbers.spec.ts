// Reading a numbered board from a picture, and correcting the reading.

import {
  button,
  chooseSize,
  expect,
  expectBoard,
  HARDEST,
  PHONE,
  test,
  tile,
  verdict,
} from "./page";
import { bring, choosePicture, picture, showsImage, storedImages } from "./pictures";

test.use(PHONE);

const FOUR = "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12";

const numbered = (page, options = {}) => picture(page, { board: FOUR, numbered: true, ...options });
const cell = (page, row, column) => button(page, `Row ${row}, column ${column}:`);

for (const way of ["paste", "drop"]) {
  test(`a ${way} on the first screen is solved, and Back returns to the game before`, async ({
    page,
  }) => {
    await page.goto(HARDEST);
    await expect(tile(page, 8)).toBeVisible();
    await bring(page, way, await numbered(page));
    await expect(verdict(page)).toContainText("15 moves · shortest possible");
    await page.goBack();
    await expectBoard(page, "8 6 7/2 5 4/3 0 1");
    await expect.poll(() => storedImages(page)).toBe(0);
    await page.goForward();
    await expect.poll(() => storedImages(page)).toBe(1);
    await page.reload();
    await button(page, "Check against the picture").tap();
    await expect.poll(() => showsImage(cell(page, 1, 1))).toBe(true);
    await button(page, "Cancel").tap();
    await expectBoard(page, FOUR);
  });
}

test("an unsolvable board is left as read, and its correction shows the picture", async ({
  page,
}) => {
  await page.goto(HARDEST);
  await choosePicture(page, await numbered(page, { board: "1 4 3/7 2 6/5 8 0", sideways: true }));
  await expect(verdict(page)).toContainText("cannot be solved");
  await expectBoard(page, "1 4 3/7 2 6/5 8 0");
  await button(page, "Correct the board").tap();
  await button(page, "Adjust the grid").tap();
  await expect(button(page, "Top left corner")).toBeInViewport();
});

test("numbers that cannot be told are marked, and mended by two taps", async ({ page }) => {
  await page.goto(HARDEST);
  await choosePicture(page, await numbered(page, { smudged: [2, 15] }));
  await expect(verdict(page)).toContainText("marked numbers");
  await page.reload();
  for (const place of [2, 3])
    await expect(cell(page, place, place)).toHaveAccessibleName(/in doubt/);
  const names = () =>
    button(page, /^Row /).evaluateAll((cells) => cells.map((each) => each.ariaLabel));
  const asRead = await names();
  await cell(page, 2, 2).tap();
  await cell(page, 3, 3).tap();
  await expect(cell(page, 3, 3)).toHaveAttribute("aria-current", "true");
  expect(await names()).toEqual(asRead);
  for (const [row, column, name] of [
    [2, 2, "Place 2"],
    [3, 3, "Place 15"],
    [4, 1, "Place blank"],
  ]) {
    await cell(page, row, column).tap();
    await button(page, name).tap();
    await expect(cell(page, row, column)).not.toHaveAccessibleName(/in doubt/);
  }
  await expect(button(page, "Use this board")).toBeInViewport({ ratio: 1 });
  await button(page, "Use this board").tap();
  await expectBoard(page, FOUR);
});

test("a clear screenshot is read at its own size, whatever size was picked before", async ({
  page,
}) => {
  await page.goto(HARDEST);
  await button(page, "Enter my puzzle").tap();
  await expect(button(page, "Place 8")).toBeVisible();
  await chooseSize(page, 5, 5);
  await choosePicture(page, await numbered(page));
  await expectBoard(page, FOUR);
});

test.describe("on a wide screen", () => {
  test.use({ viewport: { width: 1440, height: 900 }, isMobile: false });

  test("the picture stands large beside the numbers that are checked against it", async ({
    page,
  }) => {
    await page.goto(HARDEST);
    await choosePicture(page, await numbered(page, { smudged: [2, 15] }));
    const firstCell = await cell(page, 1, 1).boundingBox();
    const photo = await page.getByRole("group", { name: "Your picture" }).boundingBox();
    expect(photo.width).toBeGreaterThan(400);
    expect(photo.x + photo.width).toBeLessThan(firstCell.x);
  });
});
