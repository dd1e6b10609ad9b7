// The page must not change while the browser reports sizes, or it risks a "ResizeObserver loop" error.

import { expect, HARDEST, solve, test } from "./page";

/** Runs in the page. Counts the changes that resize callbacks make, at once or in a microtask. */
function countChangesWhileResizing() {
  window.changes = 0;
  const changeWatcher = new MutationObserver((records) => {
    window.changes += records.length;
  });
  window.ResizeObserver = class extends ResizeObserver {
    constructor(callback) {
      super(async (entries) => {
        changeWatcher.observe(document.body, { subtree: true, childList: true });
        callback(entries);
        for (let microtask = 0; microtask < 20; microtask++) await Promise.resolve();
        changeWatcher.disconnect();
      });
    }
  };
}

test("the list of moves draws its rows outside its resize callback", async ({ page }) => {
  await page.addInitScript(countChangesWhileResizing);
  await page.goto(HARDEST);
  await solve(page);
  await expect(page.getByRole("listbox").getByRole("option").first()).toBeVisible();
  expect(await page.evaluate(() => window.changes)).toBe(0);
});
