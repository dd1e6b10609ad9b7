import { button, chooseSize, expect, expectBoard, PHONE, test, verdict } from "./page";

test("a random 10x10 is solved and replayed to the goal", async ({ page }) => {
  await page.goto("./");
  await chooseSize(page, 10, 10);
  await button(page, "Solve").click();
  await expect(verdict(page)).toContainText(/\d+ moves · best found; no fewer than \d+/);
  await page.getByLabel("Speed").selectOption("300×");
  await button(page, "Play").click();
  await expect(verdict(page)).toContainText("Solved", { timeout: 20_000 });
  const row = (index) =>
    Array.from({ length: 10 }, (_, column) => (index * 10 + column + 1) % 100).join(" ");
  await expectBoard(page, Array.from({ length: 10 }, (_, index) => row(index)).join("/"));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a 10x10 shows its goal in numbers, and the next move's arrow outside the tile", async ({
    page,
  }) => {
    await page.goto("./");
    await chooseSize(page, 10, 10);
    const numbers = page.getByRole("img", { name: "Goal" }).locator("rect + text");
    await expect(numbers).toHaveText(["1", "2", "10", "11", "12", "20", "91", "92"]);
    await button(page, "Solve").tap();
    await button(page, "Look for shorter").waitFor();
    const face = await page.locator("[data-next] .face").boundingBox();
    const arrow = await page.locator("[data-next] .icon").boundingBox();
    const apart = (along, extent) =>
      arrow[along] >= face[along] + face[extent] - 1 ||
      arrow[along] + arrow[extent] <= face[along] + 1;
    expect(apart("x", "width") || apart("y", "height")).toBe(true);
  });

  test("the search's buttons are 44 px tall, clear of Next move, and move nothing", async ({
    page,
  }) => {
    await page.goto("./");
    await chooseSize(page, 10, 10);
    const main = await button(page, "Solve").boundingBox();
    await button(page, "Solve").tap();
    for (const name of ["Look for shorter", "Stop"]) {
      const { y, height } = await button(page, name).boundingBox();
      expect(height).toBeGreaterThanOrEqual(44);
      expect(main.y - (y + height)).toBeGreaterThanOrEqual(11);
      expect(await button(page, "Next move").boundingBox()).toEqual(main);
      // Playwright scrolls about when it finds a button still ignoring a double tap.
      await expect(page.locator("[data-changed]")).toHaveCount(0);
      await button(page, name).tap();
    }
    for (const part of [".board", ".instruction", ".actions"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    }
  });

  test("a close-up of a long thin board keeps the next tile in view", async ({ page }) => {
    await page.goto("./");
    await chooseSize(page, 2, 32);
    await button(page, "Zoom in").click();
    await button(page, "Solve").click();
    const next = page.locator("[data-next]");
    await expect(next).toBeInViewport();
    await page.getByRole("slider").press("End");
    await button(page, "Previous move").click();
    await expect(next).toBeInViewport();
    expect((await next.boundingBox()).width).toBeGreaterThanOrEqual(24);
  });
});
