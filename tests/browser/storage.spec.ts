import { button, chooseSize, expect, HARDEST, solve, test, tile } from "./page";
import { picture } from "./pictures";

const KEY = "slidepath.settings";

const HANDICAPS = {
  blocked: () => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  },
  full: () => {
    const refuse = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    Storage.prototype.setItem = refuse;
    IDBObjectStore.prototype.put = refuse;
  },
  damaged: () => {
    localStorage.setItem(
      "slidepath.settings",
      '{"version":1,"size":7,"photo":"1/photo/gone","language":[]}',
    );
    // A database without the store that the page expects.
    indexedDB.open("slidepath", 9);
    const sheet = { width: 2, height: 2, cells: "0123", text: "" };
    history.replaceState(
      { version: 1, lap: "x", draft: { board: sheet, goal: sheet, goalName: "spiral" } },
      "",
    );
  },
};

for (const [state, handicap] of Object.entries(HANDICAPS)) {
  test(`${state} storage does no harm`, async ({ page }) => {
    await page.addInitScript(handicap);
    await page.goto("./");
    await chooseSize(page, 2, 3);
    await button(page, "Settings").click();
    await page.getByLabel("Play with a photo").setInputFiles(await picture(page));
    await expect(tile(page, 1).locator(".face")).toHaveCSS("background-image", /blob:/);
    await page.keyboard.press("Escape");
    await solve(page);
  });
}

async function turnOn(page, setting) {
  await button(page, "Settings").click();
  await page.getByLabel(setting).check();
}

test("a newer version's settings are left intact", async ({ page }) => {
  const newer = '{"version":2,"timer":"lap"}';
  await page.goto(HARDEST);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, newer]);
  await page.reload();
  await turnOn(page, "Show a timer");
  await expect(page.getByRole("timer")).toBeVisible();
  expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe(newer);
});

test("two tabs keep each other's settings and photo", async ({ page, context }) => {
  const other = await context.newPage();
  await Promise.all([page.goto(HARDEST), other.goto(HARDEST)]);
  await turnOn(page, "Show a timer");
  await turnOn(other, "Show the moves left");
  await other.getByLabel("Play with a photo").setInputFiles(await picture(other));
  await expect(tile(other, 1).locator(".face")).toHaveCSS("background-image", /blob:/);
  await page.reload();
  await expect(page.getByText("31 left")).toBeVisible();
  await expect(page.getByRole("timer")).toBeVisible();
  await expect(tile(page, 1).locator(".face")).toHaveCSS("background-image", /blob:/);
});
