import { button, expect, expectBoard, HARDEST, PHONE, solve, test, tile, verdict } from "./page";

test.use(PHONE);

/** Four moves from the goal: 1, 4, 7, 8. */
const NEAR = "./#board=0,2,3/1,5,6/4,7,8";

const slips = (page) =>
  page.getByRole("group", { name: "Moves that led away" }).getByRole("button");

test("a game with two slips has just those marked, here and in its link", async ({
  page,
  context,
}) => {
  await page.goto(NEAR);
  for (const number of [1, 5, 5, 4, 7, 5, 5, 8]) await tile(page, number).tap();
  await expect(page.getByText("You took 8 moves; 4 were enough.")).toBeVisible();
  await expect(slips(page)).toHaveText(["Move 2", "Move 6"]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  const friend = await context.newPage();
  await friend.goto(page.url());
  await slips(friend).last().tap();
  await expectBoard(friend, "1 2 3/4 5 6/7 0 8");
  await expect(friend.getByText("Slide 8 left")).toBeInViewport();
});

test("a review beyond proof marks nothing as certain", async ({ page }) => {
  await page.goto("./");
  await button(page, "Size").tap();
  await page.getByRole("radio", { name: "6×6" }).check();
  await page.keyboard.press("Escape");
  for (const key of ["Up", "Down", "Up", "Down"]) await page.keyboard.press(`Arrow${key}`);
  await button(page, "Review").tap();
  await expect(page.getByText("compares with the best ways found")).toBeVisible({
    timeout: 30_000,
  });
  await expect(slips(page).first()).toHaveText(/\?$/);
});

test("a hint marks a tile, and the read-out and timer follow the game", async ({ page }) => {
  await page.goto(NEAR);
  await button(page, "Hint").tap();
  await expect(page.getByText("Slide 1 up")).toBeVisible();
  await expect(page.locator("[data-next]")).toHaveText("1");
  await button(page, "Settings").tap();
  await page.getByLabel("Show the moves left").check();
  await page.getByLabel("Show a timer").check();
  await page.keyboard.press("Escape");
  await tile(page, 4).tap();
  await expect(page.getByRole("img", { name: "7 left leaves 1 move" })).toBeVisible();
  await expect(page.getByText("2 moves · 1 tap")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText(/0:(?!00)\d\d/);
});

test("a pasted answer is judged, and shown where it first goes wrong", async ({ page }) => {
  await page.goto(NEAR);
  await button(page, "Check an answer").tap();
  const answer = page.getByRole("textbox", { name: "Paste an answer" });
  const findings = page.getByRole("region", { name: "Check an answer" });
  await expect(answer).toBeFocused();
  await answer.fill("DDRR");
  await expect(findings).toContainText(/the blank goes.*solves the board.*is a shortest/);
  await answer.fill("uull!?%");
  await expect(page.getByRole("alert")).toContainText("could not be read");
  await answer.fill("ulrull");
  await expect(findings).toContainText(/each tile goes.*4 moves would do.*wrong at move 2/);
  await button(page, "Show it on the board").tap();
  await expectBoard(page, "1 2 3/0 5 6/4 7 8");
  await expect(page.getByText("Slide 4 up")).toBeInViewport();
});

test("a 4x4 is dealt at a chosen distance", async ({ page }) => {
  await page.goto("./#board=1,2,3,4/5,6,7,8/9,10,11,12/13,14,0,15");
  await button(page, "Practice").tap();
  await page.getByLabel("Distance from the goal").selectOption("27 moves");
  await button(page, "Deal").tap();
  await expect(page).not.toHaveURL(/13,14,0,15/);
  await expect(page.getByText("can be done in 27 moves")).toBeInViewport();
  await solve(page);
  await expect(verdict(page)).toContainText("27 moves");
});

test("How it works places the board, and a bar deals another", async ({ page }) => {
  await page.goto(HARDEST);
  await button(page, "How it works").tap();
  const facts = page.getByRole("definition");
  await expect(page.getByRole("figure")).toContainText("181,440");
  await expect(facts).toHaveText(["31 moves", "40", /^[\d,]+$/, /bytes/, /ms/]);
  await page.locator(".bar").nth(9).tap();
  await expect(facts.first()).toHaveText("9 moves");
  await expect(page.locator(".board")).toBeInViewport({ ratio: 1 });
});

for (const [tab, content] of [
  ["Practice", ".distance-picker"],
  ["Review", ".slips"],
]) {
  test(`${tab} opens in view`, async ({ page }) => {
    await page.goto(`${NEAR}&moves=ULR&at=3`);
    await button(page, tab).tap();
    await expect(page.locator(content)).toBeInViewport({ ratio: 1 });
  });
}

test("a move chosen in the list, a hint and a shuffle each bring the board back", async ({
  page,
}) => {
  await page.goto(HARDEST);
  await solve(page);
  const move = page.getByRole("option", { name: "Move 20:" });
  for (const control of [move, button(page, "Hint"), button(page, "Shuffle")]) {
    await button(page, "Moves").tap();
    await expect(page.locator(".board")).not.toBeInViewport({ ratio: 1 });
    await control.tap();
    await expect(page.locator(".board")).toBeInViewport({ ratio: 1 });
  }
});
