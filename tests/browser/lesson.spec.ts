import { button, expect, expectBoard, PHONE, test, tile, verdict } from "./page";

test.use(PHONE);

test("a lesson goes from a scramble to the goal, through the stuck corner and a reload", async ({
  page,
}) => {
  test.slow();
  await page.goto("./#board=5,3,0/1,7,8/4,6,2");
  await button(page, "Teach me").tap();
  const [lesson, aims, techniques] = [page.getByRole("region", { name: "Lesson" }), [], []];
  await expect(lesson).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".board")).toBeInViewport({ ratio: 1 });

  while (!(await verdict(page).textContent()).includes("Solved")) {
    while (await button(page, "Got it").isVisible()) {
      techniques.push(await page.locator(".technique strong").textContent());
      await button(page, "Got it").press("Enter");
    }
    const aim = await page.locator(".lesson-aim").textContent();
    if (aim !== aims.at(-1)) {
      aims.push(aim);
      if (aim.includes("stuck")) await page.reload();
      await expect(page.locator(".lesson-aim")).toHaveText(aim);
      await button(page, /^Help/).press("Enter");
      await button(page, "Show the gap’s path").press("Enter");
      await expect(page.locator(".gap-path")).toBeVisible();
      await button(page, "Show one move").press("Enter");
    }
    const [number] = (await page.locator(".lesson-help").textContent()).match(/\d+/);
    const before = await tile(page, number).getAttribute("aria-label");
    await tile(page, number).tap();
    await expect(tile(page, number)).not.toHaveAttribute("aria-label", before);
  }
  await expectBoard(page, "1 2 3/4 5 6/7 8 0");
  expect(aims).toContain("3 is stuck. Take it out, then put 2 back.");
  expect(new Set(techniques).size).toBe(5);
  expect(techniques).toHaveLength(5);
});

test("a technique is practised alone", async ({ page }) => {
  await page.goto("./");
  await button(page, "Practice").tap();
  await button(page, "The final turn").tap();
  await button(page, "Got it").tap();
  await button(page, "Hint").tap();
  await button(page, "Show me").tap();
  await expect(page.locator(".lesson-aim")).toContainText("Well done", { timeout: 10_000 });
  await button(page, "Another board").tap();
  await expect(page.locator(".lesson-aim")).toContainText("Turn the last three");
  await button(page, "End the lesson").tap();
  await expect(button(page, "Solve")).toBeVisible();
});

test("a game played with WASD is reviewed by stage, and kept", async ({ page }) => {
  await page.goto("./#board=1,2,0/4,5,3/7,8,6");
  await tile(page, 1).waitFor();
  for (const key of "wdaw") await page.keyboard.press(key);
  await expect(page.getByRole("row", { name: "Last two rows" })).toHaveText(/rows310:0\d\.\d\d/);
  await page.reload();
  await expect(page.getByRole("row", { name: "Latest" })).toHaveCount(1);
});
