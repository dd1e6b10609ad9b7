// Entering a puzzle by taps, by typing, and from pasted or dropped text.

import { button, expect, expectBoard, HARDEST, PHONE, solve, test, tile, verdict } from "./page";

test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

const key = (page, number) => page.getByRole("button", { name: `Place ${number}`, exact: true });

async function enterText(page, text) {
  await page.goto(HARDEST);
  await button(page, "Enter my puzzle").tap();
  await page.getByRole("textbox", { name: "Paste a board" }).fill(text);
}

test("a 4x4 is entered in 17 taps, without scrolling", async ({ page }) => {
  await page.goto("./#board=1,2,3,4/5,6,7,8/9,10,11,12/13,14,0,15");
  await button(page, "Enter my puzzle").tap();
  await expect(button(page, "Use this board")).toBeDisabled();
  await expect(button(page, "Use this board")).toBeInViewport({ ratio: 1 });
  for (const control of [
    key(page, 15),
    page.getByRole("textbox"),
    button(page, "From a picture"),
    button(page, "Use the camera"),
  ])
    await expect(control).toBeInViewport({ ratio: 1 });
  for (const number of [5, 1, 7, 3, 9, 2, 11, 4, 13, 6, 15, 8, "blank", 10, 14])
    await key(page, number).tap();
  await button(page, "Use this board").tap();
  await expectBoard(page, "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12");
});

test("a typed entry survives a reload, and Back and Forward", async ({ page }) => {
  await enterText(page, "");
  await key(page, 1).tap();
  await page.keyboard.type("2 3 4");
  await page.reload();
  await expect(button(page, "Row 2, column 1: 4")).toBeVisible();
  await page.goBack();
  await expectBoard(page, "8 6 7/2 5 4/3 0 1");
  await page.goForward();
  await expect(key(page, 5)).toBeVisible();
  await page.keyboard.type("56x7\n");
  await expectBoard(page, "1 2 3/4 5 6/0 7 8");
});

test("a grid pasted anywhere is shown as read before it is used", async ({ page }) => {
  await page.goto(HARDEST);
  await tile(page, 8).waitFor();
  await page.evaluate(() => navigator.clipboard.writeText("1\t2\t3\t4\n5\t6\tx\t7"));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(verdict(page)).toContainText("Read as 4×2");
  await button(page, "Use this board").tap();
  await expectBoard(page, "1 2 3 4/5 6 0 7");
});

test("a dropped file is read", async ({ page }) => {
  await page.goto(HARDEST);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["1,2\r\n0,3\r\n"], "board.csv"));
    return transfer;
  });
  await tile(page, 8).dispatchEvent("drop", { dataTransfer });
  await button(page, "Use this board").tap();
  await expectBoard(page, "1 2/0 3");
});

test("bad text is named, and cannot be used", async ({ page }) => {
  await enterText(page, "1 5 3/4 5 6/7 8 0");
  await expect(page.getByRole("alert")).toContainText("5 appears twice and 2 is missing");
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Use this board")).toBeDisabled();
});

test("a list that fits two shapes is read as the one chosen", async ({ page }) => {
  await enterText(page, "1 2 3 4 0 5");
  await expect(button(page, "Use this board")).toBeDisabled();
  await button(page, "Read as 2×3").tap();
  await button(page, "Use this board").tap();
  await expectBoard(page, "1 2/3 4/0 5");
});

test("an unsolvable entry is mended by swapping two tiles", async ({ page }) => {
  await enterText(page, "6 8 7/2 5 4/3 0 1");
  await button(page, "Use this board").tap();
  await expect(verdict(page)).toContainText("cannot be solved");
  await expect(button(page, "spiral")).toHaveCount(0);
  await button(page, "Swap two tiles").tap();
  await tile(page, 6).tap();
  await tile(page, 8).tap();
  await expect(verdict(page)).toContainText("31 moves");
});

test("an unsolvable board is offered a near goal, or an end with two tiles exchanged", async ({
  page,
}) => {
  await page.goto("./#board=8,1,2/0,4,3/7,6,5");
  await button(page, "spiral").tap();
  await expect(verdict(page)).toHaveText("5 moves · shortest possible");
  await page.goBack();
  await button(page, "7 and 8 exchanged").tap();
  await expect(verdict(page)).toContainText("shortest possible");
  await page.getByRole("slider").press("End");
  await expectBoard(page, "1 2 3/4 5 6/8 7 0");
});

test("after a wrong move the solution goes on, by the space bar, with the screen kept awake", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => ++window.locks && { release: () => window.locks-- };
  });
  await page.goto("./#board=1,2,3/4,5,6/0,7,8");
  await solve(page);
  await tile(page, 4).click();
  await expect(page.getByText("Slide 4 up", { exact: true })).toBeVisible();
  expect(await page.evaluate(() => window.locks)).toBe(1);
  for (let move = 0; move < 3; move++) await page.keyboard.press("Space");
  await expect(verdict(page)).toContainText("Solved");
  expect(await page.evaluate(() => window.locks)).toBe(0);
});

test("a solution is copied in each notation", async ({ page }) => {
  await page.goto("./#board=1,2,3/4,5,6/0,7,8");
  await solve(page);
  await button(page, "Copy as text").tap();
  const notations = {
    Words: "7 left, 8 left",
    Numbers: "7 8",
    "each tile goes": "L2",
    "the gap goes": "rr",
  };
  for (const [name, text] of Object.entries(notations)) {
    await button(page, name).tap();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  }
});
