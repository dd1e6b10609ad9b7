// The review, hints and the timer, Your results, Practice, Check an answer and How it works.

import {
  button,
  expect,
  expectBoard,
  filledTiles,
  goBack,
  HARDEST,
  openMenuPage,
  PHONE,
  setSwitch,
  solve,
  test,
  tile,
  verdict,
} from "./page";

test.use(PHONE);

/** Four moves from the goal: 1, 4, 7, 8. */
const NEAR = "./#board=0,2,3/1,5,6/4,7,8";
const SOLVED = "1 2 3/4 5 6/7 8 0";

const slips = (page) =>
  page.getByRole("group", { name: "Moves that led away" }).getByRole("button");
const region = (page, name) => page.getByRole("region", { name });
const cellsOf = (page, name) => page.getByRole("row", { name }).getByRole("cell");

async function play(page, numbers) {
  for (const number of numbers) await tile(page, number).tap();
}

async function review(page) {
  await page.getByRole("button", { name: "Review", exact: true }).click();
  await expect(region(page, "Review")).toBeVisible();
}

test("a game with two slips has just those marked, here and in its link", async ({
  page,
  context,
}) => {
  await page.goto(NEAR);
  await play(page, [1, 5, 5, 4, 7, 5, 5, 8]);
  await expect(page.getByText("It can be done in 4 moves.")).toBeVisible();
  await button(page, "See the review").tap();
  await expect(page.getByText("You took 8 moves; 4 would do.")).toBeVisible();
  await expect(slips(page)).toHaveText(["Move 2", "Move 6"]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  const friend = await context.newPage();
  await friend.goto(page.url());
  await review(friend);
  await expect(slips(friend)).toHaveText(["Move 2", "Move 6"]);
});

test("a visited slip shows the better move, with a way back before and after playing it", async ({
  page,
}) => {
  await page.goto(NEAR);
  await play(page, [1, 5, 5, 4, 7, 5, 5, 8]);
  await button(page, "See the review").tap();
  await slips(page).last().tap();
  await expectBoard(page, "1 2 3/4 5 6/7 0 8");
  await expect(page.getByText("Slide 8 left", { exact: true })).toBeInViewport();
  await expect.poll(() => filledTiles(page)).toEqual([8]);
  await expect(button(page, "Back to the end")).toBeInViewport({ ratio: 1 });
  await button(page, "Back to the end").tap();
  await expectBoard(page, SOLVED);

  await slips(page).first().tap();
  await tile(page, 4).tap();
  await button(page, "Back to the game").tap();
  await expectBoard(page, "1 2 3/0 5 6/4 7 8");
  await expect(slips(page)).toHaveText(["Move 2", "Move 6"]);
});

test("a review beyond proof marks nothing as certain", async ({ page }) => {
  await page.goto("./");
  await button(page, "Size").tap();
  await page.getByRole("radio", { name: "6×6" }).check();
  await page.keyboard.press("Escape");
  for (const key of ["Up", "Down", "Up", "Down"]) await page.keyboard.press(`Arrow${key}`);
  await review(page);
  await expect(page.getByText("compares with the best ways found")).toBeVisible({
    timeout: 30_000,
  });
  await expect(slips(page).first()).toHaveText(/\?$/);
});

test("a game played with WASD is reviewed by stage", async ({ page }) => {
  await page.goto("./#board=1,2,0/4,5,3/7,8,6");
  await tile(page, 1).waitFor();
  for (const key of "wdaw") await page.keyboard.press(key);
  await button(page, "See the review").tap();
  await expect(cellsOf(page, "Last two rows")).toHaveText(["3", "1", /^0:\d\d\.\d\d$/]);
  await expect(cellsOf(page, "Whole game")).toHaveText(["4", "2", /^0:/]);
  await expect(page.getByText("Most to gain: up to 2 moves in the last two rows.")).toBeVisible();
});

test("a hint marks a tile, and the read-out and timer follow the game", async ({ page }) => {
  await page.goto(NEAR);
  await button(page, "Hint").tap();
  await expect(page.getByText("Slide 1 up", { exact: true })).toBeVisible();
  await expect.poll(() => filledTiles(page)).toEqual([1]);
  await setSwitch(page, "Show the moves left");
  await setSwitch(page, "Show a timer");
  await tile(page, 4).tap();
  await expect(page.getByRole("img", { name: "7 left leaves 1 move" })).toBeVisible();
  await expect(page.getByText("2 moves · 1 tap")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText(/0:(?!00)\d\d/);
});

test("results are listed for every size, and a deletion lasts unless it is undone", async ({
  page,
}) => {
  await page.goto("./#board=1,2/0,3");
  await play(page, [3]);
  await page.goto(NEAR);
  await play(page, [1, 4, 7, 8]);
  await openMenuPage(page, "Your results");
  const tables = page.getByRole("table");
  await expect(tables).toContainText(["3×3", "2×2"]);
  await button(page, "Delete 1 move in").tap();
  await expect(tables).toContainText(["3×3"]);
  await expect(tables).toHaveCount(1);
  await region(page, "Your results").getByRole("button", { name: "Undo" }).tap();
  await expect(tables).toHaveCount(2);
  await button(page, "Delete 4 moves in").tap();
  await page.reload();
  await openMenuPage(page, "Your results");
  await expect(tables).toHaveText([/^2×2/]);
});

const WARNING = "this game will not count in your results";

for (const { name, act, counts } of [
  { name: "Your results", counts: true },
  { name: "Practice", counts: true },
  { name: "How it works", counts: true },
  { name: "Check an answer", counts: true },
  { name: "How it works", act: (page) => button(page, "Look it up").tap(), counts: false },
  { name: "Check an answer", act: (page) => page.getByRole("textbox").fill("dd"), counts: false },
]) {
  test(`${act ? "using" : "opening"} ${name} ${counts ? "lets the game count" : "warns, and the game does not count"}`, async ({
    page,
  }) => {
    await page.goto(NEAR);
    await openMenuPage(page, name);
    await expect(region(page, name)).toBeVisible();
    await expect(region(page, name)).not.toContainText("This board’s distance");
    if (act) {
      await expect(region(page, name)).toContainText(WARNING);
      await act(page);
    }
    await goBack(page);
    await expect(page.getByText(WARNING)).toHaveCount(counts ? 0 : 1);
    await play(page, [1, 4, 7, 8]);
    await openMenuPage(page, "Your results");
    await expect(region(page, "Your results")).toContainText(counts ? "Latest" : "No results yet");
  });
}

test("a pasted answer is judged, and shown where it first goes wrong", async ({ page }) => {
  await page.goto(NEAR);
  await openMenuPage(page, "Check an answer");
  const answer = page.getByRole("textbox", { name: "Paste an answer" });
  const findings = region(page, "Check an answer");
  await expect(answer).toBeFocused();
  await answer.fill("DDRR");
  await expect(findings).toContainText(
    /read as where the gap goes.*solves the board.*is a shortest/,
  );
  await answer.fill("uull!?%");
  await expect(page.getByRole("alert")).toContainText("could not be read");
  await answer.fill("Ann: ddrr\nBob: rrdd");
  await expect(page.getByRole("alert")).toContainText(/^Which moves are the answer\?.*keep one/);
  await answer.fill("ulrull");
  await expect(findings).toContainText(
    /read as where the tile goes.*4 moves would do.*wrong at move 2/,
  );
  await button(page, "Show it on the board").tap();
  await expectBoard(page, "1 2 3/0 5 6/4 7 8");
  await expect(page.getByText("Slide 4 up", { exact: true })).toBeInViewport();

  await openMenuPage(page, "Check an answer");
  await expect(answer).toHaveValue("ulrull");
  await page.goto(HARDEST);
  await expectBoard(page, "8 6 7/2 5 4/3 0 1");
  await openMenuPage(page, "Check an answer");
  await expect(answer).toHaveValue("");
});

test("a 4x4 is dealt at a chosen distance", async ({ page }) => {
  await page.goto("./#board=1,2,3,4/5,6,7,8/9,10,11,12/13,14,0,15");
  await openMenuPage(page, "Practice");
  await page.getByLabel("Distance from the goal").selectOption("27 moves");
  await button(page, "Get a board").tap();
  await expect(page.getByText("can be done in 27 moves")).toBeInViewport();
  await solve(page);
  await expect(verdict(page)).toContainText("27 moves");
});

test("How it works places the board on request, and a bar deals another", async ({ page }) => {
  await page.goto(HARDEST);
  await openMenuPage(page, "How it works");
  const chart = page.getByRole("figure");
  await expect(chart).toContainText("181,440");
  await button(page, "Look it up").tap();
  await expect(page.getByRole("definition")).toHaveText([
    "31 moves",
    "40",
    /^[\d,]+$/,
    /bytes/,
    /ms/,
  ]);
  // The chart has 32 bars, for the distances from 0 to 31.
  const { width, height } = await chart.boundingBox();
  await chart.tap({ position: { x: (width * 9.5) / 32, y: height * 0.6 } });
  await expect(page.getByText("can be done in 9 moves")).toBeInViewport();
});

test.describe("on a wide screen", () => {
  test.use({ viewport: { width: 1440, height: 900 }, isMobile: false });

  test("the charts are wider than a phone's column", async ({ page }) => {
    await page.goto(`${NEAR}&moves=ULR&at=3`);
    await review(page);
    const chart = page.getByRole("img", { name: "Distance from the goal" });
    expect((await chart.boundingBox()).width).toBeGreaterThan(480);
    await openMenuPage(page, "How it works");
    expect((await page.getByRole("figure").boundingBox()).width).toBeGreaterThan(480);
  });
});
