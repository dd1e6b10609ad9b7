// Printing a solution, and a worksheet with its answer key.

import { button, expect, HARDEST, openMenuPage, solve, test } from "./page";

const pagesOf = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

test("a solution prints as small boards, with no buttons", async ({ page }) => {
  await page.goto(HARDEST);
  await solve(page);
  await expect(page.getByText("one of 40 shortest solutions")).toBeVisible();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".paper figure")).toHaveCount(32);
  await expect(page.locator(".paper figure").last()).toHaveText("12345678");
  await expect(page.getByRole("button")).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });
  await expect(button(page, "Next move")).toBeVisible();
});

test("a worksheet prints on one page, and its key on another", async ({ page }) => {
  await page.addInitScript(() => {
    window.print = () => {
      window.printedBoards = document.querySelectorAll(".paper figure").length;
    };
  });
  await page.goto(HARDEST);
  await openMenuPage(page, "Practice");
  await button(page, "Print a worksheet").click();
  await expect.poll(() => page.evaluate(() => window.printedBoards)).toBe(13);
  expect(pagesOf(await page.pdf({ format: "A4" }))).toBe(2);
});
