// Keys, taps, swipes and double taps.

import {
  button,
  centreOf,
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
    face.animate = () => {
      window.shaken = face.textContent;
    };
  });
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + 50, { steps: 4 });
  await page.mouse.up();
  await expect.poll(() => page.evaluate(() => window.shaken)).toBe("8");
  await expectBoard(page, "8 6 7/2 5 4/3 0 1");
});

/** All that a stray tap could change: the address, the board and the words on the page. */
async function stateOf(page) {
  const words = await page.locator("body").innerText();
  return { url: page.url(), board: await readBoard(page), words };
}

/** Each case prepares the page, and returns a control whose press puts something else in its place. */
const CHANGING_CONTROLS = {
  async Solve(page) {
    await page.goto(HARDEST);
    return button(page, "Solve");
  },
  async "a remedy"(page) {
    await page.goto("./#board=8,1,2/0,4,3/7,6,5");
    return button(page, "Finish with");
  },
  async "Back to the game"(page) {
    await page.goto("./#board=1,2,3/4,5,6/0,7,8&moves=LDU");
    await tile(page, 4).click();
    return button(page, "Back to the game");
  },
  async "Hide the solution"(page) {
    await page.goto(HARDEST);
    await solve(page);
    return button(page, "Hide the solution");
  },
  async "Cancel, in the entry"(page) {
    await page.goto(HARDEST);
    await button(page, "Enter my puzzle").click();
    return button(page, "Cancel");
  },
  async "an item of the menu"(page) {
    await page.goto(HARDEST);
    await button(page, "More").click();
    return button(page, "Keyboard shortcuts");
  },
  async "the way back from a page"(page) {
    await page.goto(HARDEST);
    await openMenuPage(page, "Earlier puzzles");
    return button(page, "Back");
  },
};

for (const [device, options] of [
  ["mouse", {}],
  ["touchscreen", PHONE],
]) {
  test.describe(`double taps by ${device}`, () => {
    test.use(options);
    const tapAt = (page, { x, y }) =>
      device === "mouse" ? page.mouse.click(x, y) : page.touchscreen.tap(x, y);

    /** Stopping the clock keeps two taps a double tap, however slow the machine is. */
    async function stopClockAt(page, control) {
      await control.click({ trial: true });
      await page.clock.pauseAt(Date.now() + 60_000);
      return centreOf(control);
    }

    test.beforeEach(({ page }) => page.clock.install());

    for (const [name, prepare] of Object.entries(CHANGING_CONTROLS)) {
      test(`the second tap after ${name} presses nothing`, async ({ page }) => {
        const control = await prepare(page);
        const point = await stopClockAt(page, control);
        await tapAt(page, point);
        await expect(control).toBeHidden();
        await expect(page.getByText("Searching…")).toBeHidden();
        await expect(page.getByText("Loading…")).toHaveCount(0);
        const before = await stateOf(page);
        await page.evaluate(() => {
          window.pressed = [];
          for (const kind of ["pointerdown", "click"])
            addEventListener(kind, () => window.pressed.push(kind));
        });
        await tapAt(page, { x: point.x + 6, y: point.y - 6 });
        expect(await page.evaluate(() => window.pressed)).toEqual([]);
        expect(await stateOf(page)).toEqual(before);
      });
    }

    test("a control that stays, a tile and a press elsewhere are never held up", async ({
      page,
    }) => {
      await page.goto(HARDEST);
      const point = await stopClockAt(page, button(page, "Solve"));
      await tapAt(page, point);
      await expect(verdict(page)).toContainText("shortest possible");
      const aside = { x: point.x - 45, y: point.y };
      for (let taps = 0; taps < 3; taps++) await tapAt(page, aside);
      await expect(page.getByText("3 / 31")).toBeVisible();

      await page.goto("./#board=1,2,3/4,5,6/0,7,8");
      await page.emulateMedia({ reducedMotion: "reduce" });
      await expectBoard(page, "1 2 3/4 5 6/0 7 8");
      // Two points on either side of the edge between two tiles, nearer than a fingertip is wide.
      const { x, y, height } = await tile(page, 5).boundingBox();
      await tapAt(page, await centreOf(tile(page, 7)));
      await tapAt(page, { x: x + 8, y: y + height / 2 });
      await tapAt(page, { x: x - 8, y: y + height / 2 });
      await expectBoard(page, "1 2 3/0 4 6/7 5 8");
    });
  });
}

test("? lists the shortcuts, Escape closes the list, and N makes the moves on show", async ({
  page,
}) => {
  await page.goto(HARDEST);
  await solve(page);
  await page.keyboard.press("?");
  await expect(page.getByRole("heading", { name: "Keyboard shortcuts" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(button(page, "Next move")).toBeFocused();
  await page.keyboard.press("n");
  await expect(page.getByText("4 / 31")).toBeVisible();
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
  await page.keyboard.press("Escape");
  await button(page, "Shuffle").click();
  await solve(page);
  await button(page, "Share").click();
  await expect(page.getByLabel("Include the moves")).toBeChecked();
});

test("the board is one tab stop, and the focus survives changing buttons", async ({ page }) => {
  await page.goto("./#board=1,2,3/4,5,6/0,7,8&moves=D");
  await button(page, "More").focus();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("group", { name: "Board" })).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(button(page, "Change the goal")).toBeFocused();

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
