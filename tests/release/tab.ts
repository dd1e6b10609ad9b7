// What the release tests can do with a browser tab, whichever engine and driver are behind it.

import { expect } from "vitest";

export interface Tab {
  /** Runs a function in the page, and returns its result. */
  evaluate(script: (...args) => unknown, ...args: unknown[]): Promise<unknown>;
  /** Waits for an element, and clicks it with the mouse. */
  click(xpath: string): Promise<void>;
  /** Waits for a file input, and gives it a file. */
  chooseFile(xpath: string, path: string): Promise<void>;
  reload(): Promise<void>;
}

/** Opens an address with nothing stored. The test fails if the page has an uncaught error. */
export type OpenTab = (url: string) => Promise<Tab>;

export const WINDOW = { width: 1200, height: 800 };

export const PATIENCE_MILLISECONDS = 30_000;

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MILLISECONDS });

export const textOf = (tab: Tab, selector: string) =>
  tab.evaluate((selector) => document.querySelector(selector)?.textContent, selector);

/** Clicks the enabled button that has this label or text, once no double-tap guard is in the way. */
export function press(tab: Tab, name: string): Promise<void> {
  const isNamed = `@aria-label="${name}" or normalize-space()="${name}"`;
  return tab.click(`//button[${isNamed}][not(@disabled)][not(//*[@class="tap-shield"])]`);
}
