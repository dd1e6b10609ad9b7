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
  await expect(verdict(await reopened(second))).toHaveText("Ready when you are");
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

test("a move tried in a review is a side line, with a way back that survives a reload", async ({
  page,
}) => {
  await page.goto("./#board=1,2,3/4,5,6/0,7,8&moves=LDUL&at=4");
  await button(page, /^Move 2/).click();
  await expect(page.getByText("Slide 8 left")).toBeVisible();
  await button(page, "Next move").click();
  await expect(verdict(page)).toContainText("Solved in 2 moves");
  await page.reload();
  await expect(button(page, "Back to the game")).toBeInViewport();
  await button(page, "Back to the game").click();
  await expect(page).toHaveURL(/moves=LDUL&at=1$/);
});
