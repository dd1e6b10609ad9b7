// Runs axe on every view, and plays a whole puzzle by keyboard alone.

import { AxeBuilder } from "@axe-core/playwright";
import { button, expect, expectBoard, HARDEST, openMenuPage, solve, test, verdict } from "./page";
import { picture } from "./pictures";
import { shareGame } from "./stream";

const shown = (locator) => locator.first().waitFor();

/** Each tour calls `audit` at every view on its way. */
const TOURS = {
  async playing(page, audit) {
    await page.goto(HARDEST);
    await button(page, "Change the goal").click();
    await audit();
    await button(page, "Size").click();
    await audit();
    await button(page, "Settings").click();
    await page.getByLabel("Show the moves left").check();
    await page.getByLabel("Show a timer").check();
    await shown(page.getByText("31 moves to go"));
    await audit();
    await page.keyboard.press("Escape");
    await solve(page);
    await button(page, "Next move").click();
    await audit();
    await button(page, "Copy as text").click();
    await audit();
    await button(page, "Share").click();
    await shown(page.getByRole("img", { name: "QR code" }));
    await audit();
    await page.goto("./#board=8,1,2/0,4,3/7,6,5");
    await page.getByText("Why is it impossible?").click();
    await page.goto("./#board=1");
    await shown(page.getByRole("alert"));
    await audit();
    await button(page, "More").click();
    await audit();
    await button(page, "Earlier puzzles").click();
    await shown(button(page, "from a link"));
    await audit();
    await page.keyboard.press("?");
    await shown(page.getByRole("heading", { name: "Keyboard shortcuts" }));
    await audit();
  },

  async teaching(page, audit) {
    await page.goto("./#board=1,3,2/4,0,5/6,8,7");
    await button(page, "Teach me").click();
    await shown(button(page, "Got it"));
    await audit();
    for (const key of "ds") await page.keyboard.press(key);
    await shown(button(page, "Go on"));
    await audit();
  },

  async learning(page, audit) {
    await page.goto("./#board=1,2,3/4,5,6/0,7,8&moves=LDUL&at=4");
    await button(page, "Review").click();
    await shown(button(page, "Move 2"));
    await audit();
    await openMenuPage(page, "Check an answer");
    await page.getByRole("textbox").fill("7 5 5 8");
    await shown(page.getByText("wrong at move 2"));
    await audit();
    for (const name of ["Practice", "Your results", "Play with a photo"]) {
      await openMenuPage(page, name);
      await shown(page.getByRole("heading", { name }));
      await audit();
    }
    await openMenuPage(page, "How it works");
    await shown(page.getByRole("figure"));
    await audit();
  },

  async watching(page, audit) {
    await page.goto(HARDEST);
    await shareGame(page, "4 1 3/7 2 6/0 5 8");
    await button(page, "Enter my puzzle").click();
    await button(page, "Watch my screen").click();
    await shown(page.getByText("Following your board"));
    await audit();
  },

  async entering(page, audit) {
    await page.goto(HARDEST);
    await button(page, "Enter my puzzle").click();
    await button(page, "Place blank").click();
    await audit();
    await page.getByRole("textbox").fill("1 2 3\n4 6\n7 5 8\n\n1 2 3\n8 0 4\n7 6 5");
    await page.getByRole("radio", { name: "Usual goal" }).check();
    await audit();
    await page.getByRole("textbox").fill("1 2 3 4 0 5");
    await audit();
    await page.getByRole("radio", { name: "Goal", exact: true }).check();
    await audit();
    await page.getByRole("radio", { name: "Puzzle" }).check();
    await button(page, "From a picture").click();
    await audit();
    const file = page.getByLabel("Scrambled picture");
    await file.setInputFiles(
      await picture(page, { board: "4 1 3/7 2 6/5 8 0", numbered: true, smudged: [2, 6] }),
    );
    await shown(button(page, "in doubt"));
    await audit();
    await button(page, "in doubt").first().click();
    await audit();
    await button(page, "Adjust the grid").click();
    await audit();
    await file.setInputFiles(await picture(page, { board: "4 1 3/7 2 6/5 8 0" }));
    await shown(button(page, "Piece 1,"));
    await audit();
    await button(page, "Use this board").click();
    await shown(button(page, "Next move"));
    await audit();
  },
};

/** The narrowest screen that WCAG names, and a laptop's at 200%, which is a phone's on its side too. */
const SCREENS = [
  { colorScheme: "light", viewport: { width: 320, height: 640 } },
  { colorScheme: "dark", viewport: { width: 640, height: 400 } },
];

async function violations(page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] })
    .setLegacyMode()
    .analyze();
  const overflows = await page
    .locator("html")
    .evaluate((html) => html.scrollWidth > html.clientWidth);
  return [
    ...violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    ),
    ...(overflows ? ["scrolls sideways"] : []),
  ];
}

for (const screen of SCREENS) {
  test.describe(`${screen.colorScheme}, ${screen.viewport.width} wide`, () => {
    test.use({ ...screen, reducedMotion: "reduce" });
    for (const [name, tour] of Object.entries(TOURS)) {
      test(`no view for ${name} breaks a rule of axe, or scrolls sideways`, async ({ page }) => {
        test.slow();
        page.setDefaultTimeout(20_000);
        await tour(page, async () => expect.soft(await violations(page)).toEqual([]));
      });
    }
  });
}

test("a puzzle is entered, mended and solved by keyboard alone, with each move announced", async ({
  page,
}) => {
  const focused = page.locator(":focus");
  async function press(name) {
    await shown(button(page, name));
    for (let tabs = 0; !(await button(page, name).and(focused).count()); tabs++) {
      expect(tabs).toBeLessThan(40);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
    await expect(focused).toBeVisible();
  }
  await page.goto(HARDEST);
  await press("Enter my puzzle");
  await shown(button(page, "Place 1"));
  await page.keyboard.type("21345607\n");
  await expect(verdict(page)).toContainText("cannot be solved");
  for (const name of ["Swap two tiles", "Tile 1,", "Tile 2,"]) await press(name);
  await expect(page.locator("[aria-live]", { hasText: "Next, slide 7 left" })).toBeAttached();
  await page.keyboard.type("  ");
  await expectBoard(page, "1 2 3/4 5 6/7 8 0");
  await expect(focused).toBeVisible();
});
