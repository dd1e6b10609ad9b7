// Storage that is blocked, full, damaged, newer or shared with another tab.

import {
  chooseSize,
  expect,
  goBack,
  HARDEST,
  openMenuPage,
  setSwitch,
  solve,
  test,
  tile,
} from "./page";
import { picture } from "./pictures";

const KEY = "slidepath.settings";

const expectPhoto = (page) =>
  expect(tile(page, 1).locator("*").first()).toHaveCSS("background-image", /blob:/);

async function playWithPhoto(page) {
  await openMenuPage(page, "Play with a photo");
  await page.getByLabel("Choose a photo").setInputFiles(await picture(page));
  await expectPhoto(page);
}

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
    localStorage.setItem("slidepath.visit", '{"version":1,"link":7,"state":[]}');
    localStorage.setItem("slidepath.results", '{"version":1,"3x3":{"recent":"x"}}');
    localStorage.setItem(
      "slidepath.earlier",
      '{"version":1,"entries":[{"key":"a","visit":{"link":"#board=1"}}]}',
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
    await playWithPhoto(page);
    await goBack(page);
    await solve(page);
  });
}

test("a newer version's settings are left intact", async ({ page }) => {
  const newer = '{"version":2,"timer":"lap"}';
  await page.goto(HARDEST);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, newer]);
  await page.reload();
  await setSwitch(page, "Show a timer");
  await expect(page.getByRole("timer")).toBeVisible();
  expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe(newer);
});

test("two tabs keep each other's settings and photo", async ({ page, context }) => {
  const other = await context.newPage();
  await Promise.all([page.goto(HARDEST), other.goto(HARDEST)]);
  await setSwitch(page, "Show a timer");
  await setSwitch(other, "Show the moves left");
  await playWithPhoto(other);
  await page.reload();
  await expect(page.getByText("31 moves to go")).toBeVisible();
  await expect(page.getByRole("timer")).toBeVisible();
  await expectPhoto(page);
});
