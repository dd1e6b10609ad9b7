// Drives Firefox through Puppeteer, which speaks WebDriver BiDi to it and so needs no geckodriver.

import { type Browser, launch } from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { findFirefox } from "../../tools/test/browser";
import { type OpenTab, WINDOW } from "./tab";

/** Runs Firefox for this suite. Each tab has a profile of its own. */
export function useFirefox(): OpenTab {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launch({
      browser: "firefox",
      executablePath: findFirefox(),
      defaultViewport: WINDOW,
      timeout: 120_000,
    });
  });
  afterAll(() => browser?.close());

  return async (url) => {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await page.goto(url);
    return {
      evaluate: (script, ...args) => page.evaluate(script, ...args),
      click: (xpath) => page.locator(`xpath/${xpath}`).click(),
      async chooseFile(xpath, path) {
        const input = await page.waitForSelector(`xpath/${xpath}`);
        await input.uploadFile(path);
      },
      async reload() {
        await page.reload();
      },
    };
  };
}
