// The address bar follows the game, and a link opens whatever it holds.

import {
  button,
  expect,
  expectBoard,
  HARDEST,
  readBoard,
  solve,
  test,
  tile,
  verdict,
} from "./page";

test("a reload keeps the moves, the solution and the place in it", async ({ page }) => {
  await page.goto(`${HARDEST}&moves=DU&at=2`);
  await solve(page);
  await button(page, "Next move").click();
  const board = await readBoard(page);
  await page.reload();
  await expect(verdict(page)).toHaveText("31 moves · shortest possible from move 3");
  await expect(page.getByText("3 / 33")).toBeVisible();
  await expectBoard(page, board);
});

test("a new puzzle adds a history entry, and a move replaces it", async ({ page }) => {
  await page.goto(HARDEST);
  await tile(page, 5).click();
  await tile(page, 2).click();
  await expect(page).toHaveURL(/moves=DR&at=2$/);
  await button(page, "Shuffle").click();
  const shuffled = await readBoard(page);
  await page.goBack();
  await expectBoard(page, "8 6 7/0 2 4/3 5 1");
  await page.goForward();
  await expectBoard(page, shuffled);
});

test("a flurry of moves changes the address sparingly, and the last of them is kept", async ({
  page,
}) => {
  await page.goto(HARDEST);
  await expectBoard(page, "8 6 7/2 5 4/3 0 1");
  const changes = await page.evaluate(() => {
    let count = 0;
    const replace = history.replaceState.bind(history);
    history.replaceState = (...entry) => ++count && replace(...entry);
    for (let move = 0; move < 301; move++) {
      dispatchEvent(new KeyboardEvent("keydown", { key: move % 2 ? "ArrowUp" : "ArrowDown" }));
    }
    return count;
  });
  expect(changes).toBeLessThan(100);
  await expect(page).toHaveURL(/at=301$/);
});

test("a broken link is named over a page that works, and stays in the history", async ({
  page,
}) => {
  await page.goto("./#board=1,5,3/4,5,6/7,8,0");
  await expect(page.getByRole("alert")).toContainText("5 appears twice");
  await solve(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.goBack();
  await expect(page).toHaveURL(/#board=1,5,3/);
});

test("markup in a link stays text", async ({ page }) => {
  await page.goto("./#board=1,2/3,0&goal=<b>bold</b>");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(page.locator("b")).toHaveCount(0);
});

test("an unsolvable link is said to be so unasked", async ({ page }) => {
  await page.goto("./#board=1,2,3/4,5,6/8,7,0");
  await expect(verdict(page)).toContainText("cannot be solved");
});

test("a link of 100,000 moves opens at its place, with few of them drawn", async ({ page }) => {
  await page.goto(`${HARDEST}&moves=${"DU".repeat(50_000)}&at=70001`);
  await expectBoard(page, "8 6 7/2 0 4/3 5 1");
  await expect(page.getByRole("option", { name: "Move 70001: slide 5 down" })).toBeVisible();
  expect(await page.getByRole("listbox").getByRole("option").count()).toBeLessThanOrEqual(100);
});

test("a link past a limit is refused by naming the limit", async ({ page }) => {
  await page.goto(`${HARDEST}&moves=D999999999999`);
  await expect(page.getByRole("alert")).toContainText("1,000,000 moves");
  await page.goto(`./#board=${"1,".repeat(40_000)}0`);
  await expect(page.getByRole("alert")).toContainText("64 KiB");
});
