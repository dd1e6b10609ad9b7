// The main flow, from the first screen to a shared solution.

import {
  button,
  chooseGoal,
  chooseSize,
  expect,
  expectBoard,
  filledTiles,
  HARDEST,
  openMenuPage,
  PHONE,
  readBoard,
  solve,
  test,
  tile,
  verdict,
} from "./page";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test("open a link, click tiles, solve, step to the goal, share, and open the shared link", async ({
  page,
  context,
}) => {
  await page.goto(HARDEST);
  await tile(page, 5).click();
  await expectBoard(page, "8 6 7/2 0 4/3 5 1");
  await solve(page);
  await expect(verdict(page)).toHaveText("30 moves · shortest possible from move 2");
  await button(page, "Next move").click({ clickCount: 30 });
  await expectBoard(page, "1 2 3/4 5 6/7 8 0");
  await expect(verdict(page)).toContainText("Solved");

  await button(page, "Share").click();
  await expect(page.getByText("Link copied")).toBeVisible();
  const friend = await context.newPage();
  await friend.goto(await clipboard(page));
  await expect(verdict(friend)).toHaveText("31 moves · shortest possible");
  await expect(friend.getByText("Slide 5 down", { exact: true })).toBeVisible();
  await expectBoard(friend, "8 6 7/2 5 4/3 0 1");
});

test("a link can be shared without its moves", async ({ page }) => {
  await page.goto(`${HARDEST}&moves=D2&at=2`);
  await button(page, "Share").click();
  await expect.poll(() => clipboard(page)).toContain("moves=");
  await page.getByLabel("Include the moves").uncheck();
  await expect.poll(() => clipboard(page)).toMatch(/#board=8,6,7\/2,5,4\/3,0,1$/);
});

test("the link on show follows the board, and is no longer called copied", async ({ page }) => {
  await page.goto(HARDEST);
  await button(page, "Share").click();
  await expect(page.getByText("Link copied")).toBeVisible();
  await tile(page, 5).click();
  await expect(page.getByRole("textbox")).toHaveValue(/moves=D/);
  await expect(page.getByText("Link copied")).toBeHidden();
});

test("Share shows a QR code while the link fits in one", async ({ page }) => {
  const code = page.getByRole("img", { name: "QR code" });
  await page.goto(`${HARDEST}&moves=${"DU".repeat(1500)}`);
  await button(page, "Share").click();
  await expect(page.getByRole("textbox")).toBeVisible();
  await expect(code).toHaveCount(0);
  await page.getByLabel("Include the moves").uncheck();
  await expect(code).toBeVisible();
});

test("the link is there to copy by hand when the clipboard refuses", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  await page.goto(HARDEST);
  await button(page, "Share").click();
  await expect(page.getByRole("textbox")).toBeFocused();
  await expect(page.getByRole("textbox")).toHaveValue(page.url());
});

test("a solution plays, pauses, and can be entered from the list of moves", async ({ page }) => {
  await page.goto(HARDEST);
  await solve(page);
  await page.getByLabel("Speed").selectOption("¼×");
  await button(page, "Play").click();
  await button(page, "Pause").click();
  await page.getByRole("option", { name: "Move 7:" }).click();
  await expect(page.getByText("6 / 31")).toBeVisible();
  await page.getByLabel("Speed").selectOption("8×");
  await button(page, "Play").click();
  await expect(verdict(page)).toContainText("Solved");
  await expect(button(page, "Play")).toBeVisible();
});

test("size and goal can be chosen, and an unusual goal stands beside the answer", async ({
  page,
}) => {
  await page.goto("./");
  await chooseSize(page, 5, 2);
  await chooseGoal(page, "Spiral");
  await solve(page);
  await expect(page.getByText("Goal: spiral")).toBeVisible();
  await expect(page.getByRole("img", { name: "Goal: 1 2 3 4 5, gap 9 8 7 6" })).toBeVisible();
  await page.getByRole("slider").press("End");
  await expectBoard(page, "1 2 3 4 5/0 9 8 7 6");
});

test("the first screen has about ten controls, and From a picture opens the file picker", async ({
  page,
}) => {
  await page.goto("./");
  await expect(button(page, /^(?!Tile )/)).toHaveCount(11);
  await expect(page.getByRole("slider")).toHaveCount(0);
  const picker = page.waitForEvent("filechooser");
  await button(page, "From a picture").click();
  await picker;
  await expect(page.getByLabel("Scrambled picture")).toBeAttached();
});

test("the headline, the list and the board name the same move, step by step and by groups", async ({
  page,
}) => {
  await page.goto(HARDEST);
  await solve(page);
  await expect(button(page, "Hint")).toHaveCount(0);
  let made = 0;
  for (const [name, count] of [
    ["Next move", 1],
    ["Next 4 moves", 4],
    ["Next 4 moves", 4],
    ["Previous move", -1],
  ]) {
    await button(page, name).click();
    made += count;
    await expect(page.getByText(`${made} / 31`)).toBeVisible();
    const headline = (await page.getByText(/^Slide \d \w+$/).textContent()).toLowerCase();
    await expect(page.getByRole("option", { name: "Move", selected: true })).toHaveAccessibleName(
      `Move ${made + 1}: ${headline}`,
    );
    expect(await filledTiles(page)).toEqual([Number(headline.split(" ")[1])]);
  }
});

test("a replaced puzzle comes back by Undo, and later from Earlier puzzles", async ({ page }) => {
  await page.goto(HARDEST);
  await tile(page, 5).click();
  await button(page, "Shuffle").click();
  await button(page, "Undo").click();
  await expectBoard(page, "8 6 7/2 0 4/3 5 1");
  await chooseSize(page, 2, 3);
  await solve(page);
  await button(page, "Next move").click();
  await expect(button(page, "Undo")).toBeHidden();
  await openMenuPage(page, "Earlier puzzles");
  await button(page, "3×3 · from a link").click();
  await expectBoard(page, "8 6 7/2 0 4/3 5 1");
});

test("a chosen theme outranks the system's, also before the main script has run", async ({
  page,
}) => {
  const brightness = () =>
    page
      .locator("body")
      .evaluate((body) => getComputedStyle(body).backgroundColor.match(/\d+/)[0] / 255);
  await page.goto("./");
  await button(page, "Settings").click();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(brightness).toBeLessThan(0.2);
  await page.getByLabel("Theme").selectOption("Light");
  await expect.poll(brightness).toBeGreaterThan(0.8);
  await page.emulateMedia({ colorScheme: "light" });
  await page.getByLabel("Theme").selectOption("Dark");
  await page.route("**/assets/*.js", (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  expect(await brightness()).toBeLessThan(0.2);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the board and its controls fit the screen, and stay put from Solve to the goal", async ({
    page,
  }) => {
    await page.goto("./");
    await expect(button(page, "Share")).toBeInViewport({ ratio: 1 });
    expect(await readBoard(page)).toMatch(/^\d \d \d\/\d \d \d\/\d \d \d$/);
    const board = page.getByRole("group", { name: "Board" });
    const main = button(page, /^(Solve|Next move)$/);
    async function places() {
      const { y, height } = await main.boundingBox();
      return [await board.boundingBox(), y, height];
    }
    const before = await places();
    await button(page, "Hint").click();
    await expect(page.getByText("This game will not count")).toBeVisible();
    expect(await places()).toEqual(before);
    await solve(page);
    expect(await places()).toEqual(before);
    await expect(page.getByRole("slider")).toBeInViewport({ ratio: 1 });
    await page.getByRole("switch", { name: "Fewest taps" }).check();
    await expect(verdict(page)).toContainText("fewest possible");
    expect(await places()).toEqual(before);
    await page.getByRole("slider").press("End");
    await expect(verdict(page)).toContainText("Solved");
    expect(await places()).toEqual(before);

    await button(page, "Share").scrollIntoViewIfNeeded();
    expect(await board.boundingBox()).toEqual(before[0]);
  });

  test("Share hands the link to the phone's share sheet", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.share = async ({ url }) => {
        window.sharedUrl = url;
      };
    });
    await page.goto(HARDEST);
    await button(page, "Share").tap();
    await expect.poll(() => page.evaluate(() => window.sharedUrl)).toBe(page.url());
  });
});
