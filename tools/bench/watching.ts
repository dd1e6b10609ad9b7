// Measures the page while it follows a shared screen: the time for a frame, from the video to the
// worker's answer, and the delay from a move to the next instruction.

import { chromium } from "@playwright/test";
import { serve } from "../../package/server.ts";
import { SITE_FOLDER } from "../build/site.ts";
import { findBrowser } from "../test/browser.ts";

const START = "7 3 9 14/1 12 0 6/15 2 11 4/10 5 13 8";
const MOVES = 30;

/**
 * A script that plays the game in the page and records the times. It is a string, because a
 * compiled function could call compiler helpers that the page lacks.
 */
const PLAY = `(async () => {
  const [frames, delays] = [[], []];
  const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const [grab, post] = [window.createImageBitmap, Worker.prototype.postMessage];
  let grabbed = 0;
  window.createImageBitmap = (video) => ((grabbed = performance.now()), grab(video));
  Worker.prototype.postMessage = function (message, transfers) {
    const note = () => frames.push(performance.now() - grabbed);
    if (message.path?.[0] === "see") this.addEventListener("message", note, { once: true });
    post.call(this, message, transfers);
  };
  const next = () => document.querySelector(".tile.filled").dataset.tile;
  for (let move = 0; move < ${MOVES}; move++) {
    const [tile, began] = [next(), performance.now()];
    game.skip(Number(tile));
    while (next() === tile) await sleep(1);
    delays.push(performance.now() - began);
    await sleep(200 + 50 * Math.random());
  }
  return [frames, delays];
})()`;

function summary(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b).map((time) => time.toFixed(0));
  return `median ${sorted[sorted.length >> 1]} ms, most ${sorted.at(-1)} ms`;
}

// The tests are untyped, so import their game by a computed URL that `tsc` does not follow.
const { shareGame } = await import(new URL("../../tests/browser/stream.ts", import.meta.url).href);
const server = await serve(SITE_FOLDER, 0);
const browser = await chromium.launch({ executablePath: findBrowser() });
try {
  for (const pieces of [false, true]) {
    const page = await browser.newPage({ locale: "en", serviceWorkers: "block" });
    await page.addInitScript("window.__name = (value) => value");
    await page.goto(server.url);
    await shareGame(page, START, { pieces });
    await page.getByRole("button", { name: "Enter my puzzle" }).click();
    await page.getByRole("button", { name: "Watch my screen" }).click();
    await page.locator(".status", { hasText: "shortest possible" }).waitFor();
    const [frames, delays] = await page.evaluate<[number[], number[]]>(PLAY);
    console.log(`A 4x4 of ${pieces ? "pieces" : "numbers"} in 1280x720`);
    console.log(
      `  a frame: ${summary(frames)}\n  from a move to the next instruction: ${summary(delays)}`,
    );
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
}
