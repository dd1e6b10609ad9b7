// Large boards and long solutions.

import {
  button,
  chooseSize,
  expect,
  expectBoard,
  filledTiles,
  PHONE,
  test,
  tile,
  verdict,
} from "./page";

test("a random 10x10 is solved and replayed to the goal", async ({ page }) => {
  await page.goto("./");
  await chooseSize(page, 10, 10);
  await button(page, "Solve").click();
  await expect(verdict(page)).toContainText(/^\d+ moves · best found/);
  await expect(page.getByText(/^Any solution needs at least \d+ moves/)).toBeVisible();
  await button(page, "Look for shorter").waitFor();
  await page.getByLabel("Speed").selectOption("300×");
  await button(page, "Play").click();
  await expect(verdict(page)).toContainText("Solved", { timeout: 20_000 });
  const row = (index) =>
    Array.from({ length: 10 }, (_, column) => (index * 10 + column + 1) % 100).join(" ");
  await expectBoard(page, Array.from({ length: 10 }, (_, index) => row(index)).join("/"));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a 10x10 shows its goal in numbers, and fills the one tile that the instruction names", async ({
    page,
  }) => {
    await page.goto("./");
    await chooseSize(page, 10, 10);
    const numbers = page.getByRole("img", { name: "Goal" }).getByText(/\d/);
    await expect(numbers).toHaveText(["1", "2", "10", "11", "12", "20", "91", "92"]);
    await button(page, "Solve").tap();
    await button(page, "Look for shorter").waitFor();
    const filled = await filledTiles(page);
    expect(filled).toHaveLength(1);
    await expect(page.getByText(new RegExp(`^Slide ${filled[0]} `))).toBeVisible();
  });

  test("the search's buttons are 44 px tall, clear of Next move, and move nothing", async ({
    page,
  }) => {
    await page.goto("./");
    await chooseSize(page, 10, 10);
    await button(page, "Solve").tap();
    await button(page, "Look for shorter").waitFor();
    const main = await button(page, "Next move").boundingBox();
    for (const name of ["Look for shorter", "Stop"]) {
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
      const { y, height } = await button(page, name).boundingBox();
      expect(height).toBeGreaterThanOrEqual(44);
      expect(y - (main.y + main.height)).toBeGreaterThanOrEqual(11);
      expect(await button(page, "Next move").boundingBox()).toEqual(main);
      await button(page, name).tap();
    }
  });

  test("a close-up of a long thin board keeps the next tile in view", async ({ page }) => {
    await page.goto("./");
    await chooseSize(page, 2, 32);
    await button(page, "Zoom in").click();
    await button(page, "Solve").click();
    await button(page, "Look for shorter").waitFor();
    const next = async () => tile(page, (await filledTiles(page))[0]);
    await expect(await next()).toBeInViewport();
    await page.getByRole("slider").press("End");
    await button(page, "Previous move").click();
    await expect(await next()).toBeInViewport();
    expect((await (await next()).boundingBox()).width).toBeGreaterThanOrEqual(24);
  });
});
