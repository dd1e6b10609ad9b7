// Measures the longest task on the page's main thread while a 10x10 is solved and replayed.
// It counts the thread's own CPU time, which leaves out waiting for a busy machine.

import { type Browser, chromium, type Page } from "@playwright/test";
import { serve } from "../../package/server.ts";
import { SITE_FOLDER } from "../build/site.ts";
import { findBrowser } from "../test/browser.ts";

const VISITS = 7;

interface TraceEvent {
  pid: number;
  tid: number;
  /** CPU time, in microseconds. */
  tdur?: number;
  args?: { name?: string };
}

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole("button", { name }).click();

const statusSays = (page: Page, text: string): Promise<void> =>
  page.locator(".status", { hasText: text }).waitFor();

/** Playwright's own look-ups run on the main thread too, so a phase uses only cheap selectors. */
const PHASES: Record<string, (page: Page) => Promise<void>> = {
  async "first answer"(page) {
    await page.locator(".step-buttons .primary").click();
    await statusSays(page, "best found");
    await page.locator(".bar", { hasText: "Look for shorter" }).waitFor();
  },
  async "replay at 300×"(page) {
    await page.locator(".scrubber select").selectOption("300×");
    await page.locator(".step-buttons [title=Play]").click();
    await statusSays(page, "Solved");
  },
};

function longestTaskMilliseconds(events: TraceEvent[]): number {
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const mainThreads = events.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf);
  const tasks = events.filter((event) => event.tdur && mainThreads.includes(threadOf(event)));
  if (tasks.length === 0) throw new Error("the trace holds no task of a main thread");
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur / 1000), 0);
}

/** Loads the page as a first visit, with a new shuffle. Returns each phase's longest task. */
async function visit(browser: Browser, url: string): Promise<number[]> {
  const page = await browser.newPage({ locale: "en", serviceWorkers: "block" });
  await page.goto(url);
  await press(page, "Size");
  await page.getByRole("radio", { name: "10×10" }).check();
  await page.keyboard.press("Escape");
  const longest = [];
  for (const phase of Object.values(PHASES)) {
    await browser.startTracing(page, { categories: ["toplevel", "__metadata"] });
    await phase(page);
    const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
    longest.push(longestTaskMilliseconds(traceEvents));
  }
  await page.close();
  return longest;
}

const server = await serve(SITE_FOLDER, 0);
const browser = await chromium.launch({ executablePath: findBrowser() });
try {
  const visits: number[][] = [];
  while (visits.length < VISITS) visits.push(await visit(browser, server.url));
  console.log(`Longest main-thread task on a 10x10 in ${VISITS} visits. 50 ms is a long task.`);
  for (const [index, name] of Object.keys(PHASES).entries()) {
    const times = visits.map((each) => each[index] ?? Number.NaN).sort((a, b) => a - b);
    const [median, most] = [times[VISITS >> 1], times.at(-1)].map((time) => time?.toFixed(0));
    console.log(`${name}: median ${median} ms, most ${most} ms`);
  }
} finally {
  await browser.close();
  await server.close();
}
