// Lessons and drills: their words, their marks on the board, and how they end.

import {
  button,
  expect,
  expectBoard,
  filledTiles,
  openMenuPage,
  PHONE,
  readBoard,
  test,
  tile,
  verdict,
} from "./page";

test.use(PHONE);

/** Its lesson needs every technique. */
const SCRAMBLE = "./#board=5,3,0/1,7,8/4,6,2";

const TECHNIQUES = [
  "Walking the gap",
  "The last two of a row",
  "The stuck corner",
  "A pair in the last two rows",
  "The final turn",
];
const KEYS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };

const lesson = (page) => page.getByRole("region", { name: "Lesson" });
const aim = (page) =>
  lesson(page)
    .getByText(/^(Bring|Leave \d|Now slide|Rotate|\d is stuck)/)
    .first();
const mainButton = (page) => button(page, /^(Got it|Help me|Show|Do it for me|Another board)/);

async function teach(page, link = SCRAMBLE) {
  await page.goto(link);
  await button(page, "Teach me").tap();
  await expect(mainButton(page)).toBeFocused();
}

/** Presses the main button until it has this name. Returns the techniques that were explained on the way. */
async function askUntil(page, name) {
  const explained = [];
  for (let label = await mainButton(page).textContent(); label !== name; ) {
    if (label === "Got it") explained.push(await lesson(page).getByRole("strong").textContent());
    await mainButton(page).press("Enter");
    label = await mainButton(page).textContent();
  }
  return explained;
}

test("a lesson goes from a scramble to the goal, through the stuck corner and a reload", async ({
  page,
}) => {
  test.slow();
  await teach(page);
  await expect(mainButton(page)).toBeInViewport({ ratio: 1 });
  const techniques = [];
  let reloads = 0;
  while (!(await verdict(page).textContent()).includes("Solved")) {
    const words = await aim(page).textContent();
    if (words.startsWith("3 is stuck") && reloads++ === 0) await page.reload();
    await expect(aim(page)).toHaveText(words);
    techniques.push(...(await askUntil(page, "Do it for me")));
    const move = await lesson(page)
      .getByText(/^Slide \d \w+$/)
      .first()
      .textContent();
    const number = Number(move.match(/\d/)[0]);
    expect(await filledTiles(page)).toEqual([number]);
    await tile(page, number).tap();
  }
  await expectBoard(page, "1 2 3/4 5 6/7 8 0");
  expect(reloads).toBeGreaterThan(0);
  expect(techniques.toSorted()).toEqual(TECHNIQUES.toSorted());
});

test("each direction that a lesson names is the arrow key that moves that tile", async ({
  page,
}) => {
  test.slow();
  await teach(page);
  const named = new Set();
  while (!(await verdict(page).textContent()).includes("Solved")) {
    await askUntil(page, "Show one move");
    const words = await lesson(page)
      .getByText(/^Follow the line/)
      .first()
      .textContent();
    const slides = [...words.matchAll(/(\d) (up|down|left|right)/g)];
    expect(slides).not.toHaveLength(0);
    for (const [, number, way] of slides) {
      const before = await readBoard(page);
      await page.keyboard.press(KEYS[way]);
      await expectBoard(
        page,
        before.replace(/\d/g, (each) => ({ 0: number, [number]: "0" })[each] ?? each),
      );
      named.add(way);
    }
  }
  expect(named.size).toBe(4);
});

test("a lesson draws no numerals but the tiles' own, and dashes the cell to reach", async ({
  page,
}) => {
  await teach(page);
  await expect(aim(page)).toHaveText("Bring 1 to the top left corner.");
  const board = page.getByRole("group", { name: "Board" });
  await expect(board).toHaveText("12345678");
  const dashedAt = () =>
    board.evaluate((element) =>
      [...element.querySelectorAll("*")]
        .filter((each) => getComputedStyle(each, "::before").borderStyle === "dashed")
        .map((each) => each.getBoundingClientRect())
        .map(({ x, y, width, height }) => document.elementFromPoint(x + width / 2, y + height / 2))
        .map((each) => each.textContent),
    );
  await expect.poll(dashedAt).toEqual(["5"]);
});

test("a technique is practised alone", async ({ page }) => {
  await page.goto("./");
  await openMenuPage(page, "Practice");
  await button(page, "The final turn").tap();
  await button(page, "Got it").tap();
  await button(page, "Hint").tap();
  await button(page, "Do it for me").tap();
  await expect(lesson(page)).toContainText("Well done");
  await button(page, "Another board").tap();
  await expect(aim(page)).toContainText("Rotate the last three");
  await button(page, "End the lesson").tap();
  await expect(button(page, "Solve")).toBeVisible();
});

test("a board dealt by Practice ends the lesson, and the lesson's own Shuffle does not", async ({
  page,
}) => {
  await teach(page);
  await button(page, "Shuffle").tap();
  await expect(page).not.toHaveURL(/5,3,0\/1,7,8/);
  await expect(lesson(page)).toBeVisible();
  await openMenuPage(page, "Practice");
  await button(page, "Easy").tap();
  await expect(button(page, "Solve")).toBeVisible();
  await expect(lesson(page)).toHaveCount(0);
});

test("after a lesson, a slip in the review shows the better move and a way back", async ({
  page,
}) => {
  await teach(page, "./#board=0,2,3/1,5,6/4,7,8");
  for (const number of [1, 5, 5, 4, 7, 8]) await tile(page, number).tap();
  await button(page, "End the lesson").tap();
  await button(page, "See the review").tap();
  await button(page, "Move 2").tap();
  await expect.poll(() => filledTiles(page)).toEqual([4]);
  await button(page, "Back to the end").tap();
  await expectBoard(page, "1 2 3/4 5 6/7 8 0");
});
