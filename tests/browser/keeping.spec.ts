// Nothing that the user made is lost to a closed tab, a link or a new puzzle.

import {
  button,
  chooseGoal,
  chooseSize,
  expect,
  expectBoard,
  HARDEST,
  openMenuPage,
  PHONE,
  readBoard,
  solve,
  test,
  tile,
  verdict,
} from "./page";

test.use(PHONE);

/** Closes the tab, and opens the plain address in another. */
async function reopened(page) {
  const next = await page.context().newPage();
  await page.close({ runBeforeUnload: true });
  await next.goto("./");
  return next;
}

test("the plain address resumes the game in progress, but not one that is solved", async ({
  page,
}) => {
  await page.goto(HARDEST);
  await solve(page);
  await button(page, "Next move").click();
  const board = await readBoard(page);
  const second = await reopened(page);
  await expectBoard(second, board);
  await expect(verdict(second)).toHaveText("31 moves · shortest possible");
  await second.getByRole("slider").press("End");
  await expect(verdict(await reopened(second))).toHaveText("Put the tiles in order");
});

test("the plain address resumes an entry in progress", async ({ page }) => {
  await page.goto(HARDEST);
  await button(page, "Enter my puzzle").click();
  for (const number of [4, 1, 3, 7]) await button(page, `Place ${number}`).click();
  const second = await reopened(page);
  for (const name of ["blank", 6, 5, 2]) await button(second, `Place ${name}`).click();
  await button(second, "Use this board").click();
  await expectBoard(second, "4 1 3/7 0 6/5 2 8");
});

test("a shuffle over the user's puzzle has its undo in view", async ({ page }) => {
  await page.goto(HARDEST);
  await tile(page, 5).click();
  await page.getByRole("button", { name: "Shuffle", exact: true }).click();
  await expect(button(page, "Undo")).toBeInViewport({ ratio: 1 });
  await button(page, "Undo").click();
  await expectBoard(page, "8 6 7/2 0 4/3 5 1");
  await expect(page).toHaveURL(/moves=D&at=1$/);
});

const IN_PLAY = "8 6 7/2 0 4/3 5 1";
const OTHER_LINK = "./#board=1,2/0,3";

async function beginGame(page) {
  await page.goto(HARDEST);
  await tile(page, 5).click();
  await expect(page).toHaveURL(/moves=D&at=1$/);
}

async function expectGameBack(page) {
  await expectBoard(page, IN_PLAY);
  await expect(page).toHaveURL(/#board=8,6,7\/2,5,4\/3,0,1&moves=D&at=1$/);
}

async function bringBackEarlier(page) {
  await openMenuPage(page, "Earlier puzzles");
  await button(page, /3×3 · from a link.*Moves made: 1/).click();
}

for (const link of [OTHER_LINK, "./#board=1,2/3,0", "./#board=1,1/2,0"]) {
  test(`opening ${link} in a new tab does not erase the saved game`, async ({ page, context }) => {
    await beginGame(page);
    const linked = await context.newPage();
    await page.close({ runBeforeUnload: true });
    await linked.goto(link);
    await button(linked, "More").click();
    await linked.keyboard.press("Escape");
    await linked.reload();
    await bringBackEarlier(linked);
    await expectGameBack(linked);
  });
}

/** Each way to replace the game in hand. */
const REPLACEMENTS = {
  "a link": (page) => page.goto(OTHER_LINK),
  "another size": (page) => chooseSize(page, 4, 3),
  "another goal": (page) => chooseGoal(page, "Gap first"),
  "a drill": async (page) => {
    await openMenuPage(page, "Practice");
    await button(page, "The final turn").click();
  },
  "an entered puzzle": async (page) => {
    await button(page, "Enter my puzzle").click();
    await page.getByRole("textbox", { name: "Paste a board" }).fill("1 2\n0 3");
    await button(page, "Use this board").click();
  },
};

for (const [replacement, replace] of Object.entries(REPLACEMENTS)) {
  test(`a game replaced by ${replacement} comes back by Undo, and after a reload`, async ({
    page,
  }) => {
    await beginGame(page);
    await replace(page);
    await expect(page).not.toHaveURL(/moves=D&at=1$/);
    await button(page, /^Undo$/).click();
    await expectGameBack(page);

    await page.reload();
    await expectGameBack(page);
    await replace(page);
    await expect(page).not.toHaveURL(/moves=D&at=1$/);
    await page.reload();
    await bringBackEarlier(page);
    await expectGameBack(page);
  });
}

test("a lesson that a new size replaced comes back as a lesson", async ({ page }) => {
  await beginGame(page);
  await button(page, "Teach me").click();
  await button(page, "Got it").click();
  await chooseSize(page, 4, 3);
  await button(page, /^Undo$/).click();
  await expectGameBack(page);
  await expect(button(page, "End the lesson")).toBeVisible();
});

test("a move tried in a review is a side line, with a way back that survives a reload", async ({
  page,
}) => {
  await page.goto("./#board=1,2,3/4,5,6/0,7,8&moves=LDUL&at=4");
  await button(page, "Review").click();
  await button(page, /^Move 2/).click();
  await tile(page, 8).click();
  await expect(verdict(page)).toContainText("Solved in 2 moves");
  await page.reload();
  await expect(button(page, "Back to the game")).toBeInViewport();
  await button(page, "Back to the game").click();
  await expect(page).toHaveURL(/moves=LDUL&at=1$/);
});
