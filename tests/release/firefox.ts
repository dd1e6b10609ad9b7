import { type Browser, launch } from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { findFirefox } from "../../tools/test/browser";

/** Runs Firefox for this suite, and returns a function that opens an address in a new profile. */
export function useFirefox() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launch({ browser: "firefox", executablePath: findFirefox(), timeout: 120_000 });
  });
  afterAll(() => browser?.close());

  return async (url) => {
    const context = await browser.createBrowserContext();
    const [page, faults] = [await context.newPage(), []];
    page.on("pageerror", (error) => faults.push(error.message));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

export const eventually = (read) => expect.poll(read, { timeout: 30_000 });

export const textOf = (page, selector) =>
  page.evaluate((selector) => document.querySelector(selector)?.textContent, selector);
