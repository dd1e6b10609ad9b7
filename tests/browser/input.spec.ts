import {
  button,
  expect,
  expectBoard,
  HARDEST,
  PHONE,
  readBoard,
  solve,
  test,
  tile,
  verdict,
} from "./page";

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("arrow keys slide tiles with nothing focused, and shortcuts undo and redo", async ({
  page,
}) => {
  await page.goto(HARDEST);
  await expectBoard(page, "8 6 7/2 5 4/3 0 1");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowLeft");
  await expectBoard(page, "8 6 7/2 4 0/3 5 1");
  await page.keyboard.press("Control+z");
  await expectBoard(page, "8 6 7/2 0 4/3 5 1");
  await page.keyboard.press("Control+Shift+z");
  await expectBoard(page, "8 6 7/2 4 0/3 5 1");
});

test("a drag slides a run once", async ({ page }) => {
  await page.goto(HARDEST);
  const { x, y } = await centreOf(tile(page, 6));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + 50, { steps: 4 });
  await page.mouse.up();
  await expectBoard(page, "8 0 7/2 6 4/3 5 1");
  await expect(page.getByText("2 / 2")).toBeVisible();
});

test("a swipe on a tile that cannot go that way shakes it and moves nothing", async ({ page }) => {
  await page.goto(HARDEST);
  const { x, y } = await centreOf(tile(page, 8));
  await tile(page, 8).evaluate(({ firstElementChild: face }) => {
    face.animate = () => face.setAttribute("data-shaken", "");
  });
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + 50, { steps: 4 });
  await page.mouse.up();
  await expect(page.locator("[data-shaken]")).toHaveText("8");
  await expectBoard(page, "8 6 7/2 5 4/3 0 1");
});

test("a double click on Solve makes no move, and one on Next move makes two", async ({ page }) => {
  await page.goto(HARDEST);
  await solve(page);
  await button(page, "Hide the solution").click();
  // Stopping the clock keeps the two clicks a double click however slow the machine is.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const { x, y } = await centreOf(button(page, "Solve"));
  await page.mouse.click(x, y);
  await expect(verdict(page)).toContainText("shortest possible");
  await page.mouse.click(x, y);
  await page.clock.resume();
  await expect(page.getByText("0 / 31")).toBeVisible();
  await button(page, "Next move").dblclick();
  await expect(page.getByText("2 / 31")).toBeVisible();
});

test("Space steps after a click, and presses a button that Tab reached", async ({ page }) => {
  await page.goto(HARDEST);
  await button(page, "Shuffle").click();
  const shuffled = await readBoard(page);
  await page.keyboard.press("Space");
  await solve(page);
  await expectBoard(page, shuffled);
  for (const key of ["Space", "Space", "Shift+Space"]) await page.keyboard.press(key);
  await expect(page.getByRole("slider")).toHaveValue("1");

  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+Space");
  await expect(page.getByRole("slider")).toHaveValue("0");
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeFocused();
});

test('"Include the moves" is ticked again for the next puzzle', async ({ page }) => {
  await page.goto(`${HARDEST}&moves=D`);
  await button(page, "Share").click();
  await page.getByLabel("Include the moves").uncheck();
  await button(page, "Shuffle").click();
  await solve(page);
  await button(page, "Share").click();
  await expect(page.getByLabel("Include the moves")).toBeChecked();
});

test("the board is one tab stop, and the focus survives changing buttons", async ({ page }) => {
  await page.goto("./#board=1,2,3/4,5,6/0,7,8&moves=D");
  await button(page, "Settings").focus();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("group", { name: "Board" })).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(button(page, "Previous move")).toBeFocused();

  await button(page, "Next move").press("Enter");
  await expect(button(page, "Solve")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(verdict(page)).toContainText("shortest possible");
  await expect(button(page, "Next move")).toBeFocused();
  for (let move = 0; move < 3; move++) await page.keyboard.press("Enter");
  await expect(verdict(page)).toContainText("Solved");
  await expect(button(page, "Next move")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe and a tap each slide a run", async ({ page, context }) => {
    await page.goto(HARDEST);
    const { x, y } = await centreOf(tile(page, 6));
    const screen = await context.newCDPSession(page);
    const touch = (type, touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [{ x, y }]);
    for (const distance of [20, 40, 60]) await touch("touchMove", [{ x, y: y + distance }]);
    await touch("touchEnd", []);
    await expectBoard(page, "8 0 7/2 6 4/3 5 1");
    await tile(page, 5).tap();
    await expectBoard(page, "8 6 7/2 5 4/3 0 1");
  });
});
