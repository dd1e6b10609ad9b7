// Watching a real puzzle, on a shared screen or through the camera.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findBrowser } from "../../tools/test/browser";
import {
  button,
  expect,
  expectBoard,
  filledTiles,
  HARDEST,
  readBoard,
  test,
  verdict,
} from "./page";
import { fakeSound, LOCAL, said, storeReadAloud } from "./sound";
import { filmForCamera, shareGame } from "./stream";

/** Sliding these tiles solves it, and nothing shorter does. */
const START = "5 1 2 3/9 6 7 4/0 10 11 8/13 14 15 12";
const WAY = [9, 5, 1, 2, 3, 4, 8, 12];

const game = (page, action, ...values) =>
  page.evaluate(([action, values]) => window.game[action](...values), [action, values]);
const trackStates = (page) =>
  page.evaluate(() => window.game.stream.getTracks().map((track) => track.readyState));

async function watch(page, name = "Watch my screen") {
  await button(page, "Enter my puzzle").click();
  await button(page, name).click();
}

async function watchGame(page, board = START, options = {}) {
  await page.goto(HARDEST);
  await shareGame(page, board, options);
  await watch(page);
  await expectBoard(page, board);
}

for (const pieces of [false, true]) {
  test(`a game of ${pieces ? "pieces" : "numbers"} is followed through a slip, a finger and unseen moves`, async ({
    page,
  }) => {
    await watchGame(page, START, { pieces });
    await expect(verdict(page)).toHaveText(/^8 moves.*shortest possible$/);
    await game(page, "slide", 9, 6);
    await expect(page.getByText("That was a different move.")).toBeVisible();
    await expect.poll(() => filledTiles(page)).toEqual([6]);
    await game(page, "slide", 6);
    const before = "5 1 2 3/0 6 7 4/9 10 11 8/13 14 15 12";
    await expectBoard(page, before);
    await game(page, "cover", 11);
    await game(page, "slide", 5);
    await expect(page.getByText("A tile is hidden")).toBeVisible();
    expect(await readBoard(page)).toBe(before);
    await game(page, "skip", 1, 2);
    await game(page, "cover");
    await expectBoard(page, "1 2 0 3/5 6 7 4/9 10 11 8/13 14 15 12");
    await game(page, "slide", ...WAY.slice(4));
    await expect(verdict(page)).toHaveText("Solved in 10 moves");
    const hasImage = await button(page, "Tile 1,").evaluate(
      (tile) => getComputedStyle(tile.firstElementChild).backgroundImage !== "none",
    );
    expect(hasImage).toBe(pieces);

    const next = "2 6 8 3/1 9 4 7/13 5 0 11/14 10 15 12";
    await game(page, "show", next);
    await expectBoard(page, next);
    await expect(verdict(page)).toContainText("shortest possible");
    await button(page, "Stop watching").click();
    expect(await trackStates(page)).toEqual(["ended"]);
    const stored = await page.evaluate(
      () =>
        new Promise((resolve) => {
          indexedDB.open("slidepath").onsuccess = ({ target }) => {
            target.result.transaction("album").objectStore("album").count().onsuccess = (counted) =>
              resolve(counted.target.result);
          };
        }),
    );
    expect(stored).toBe(0);
  });
}

test("the page's own board in a shared screen is not taken for the game", async ({ page }) => {
  await page.goto(HARDEST);
  await shareGame(page, "1 2/3 0");
  const own = (await page.getByRole("group", { name: "Board" }).screenshot()).toString("base64");
  await page.evaluate(async (png) => {
    window.game.beside = await createImageBitmap(
      new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]),
    );
    window.game.show("0");
  }, own);
  await watch(page);
  await expect(page.getByText("Show your game")).toBeVisible();
  await game(page, "show", START);
  await expectBoard(page, START);
  await game(page, "slide", ...WAY);
  await expect(verdict(page)).toContainText("Solved in 8 moves");
});

test("following needs none of the page's timers or animation frames", async ({ page }) => {
  await watchGame(page);
  await page.evaluate(() => {
    window.setTimeout = window.setInterval = window.requestAnimationFrame = () => 0;
    window.game.skip(9, 5);
  });
  await expect.poll(() => page.evaluate(() => document.body.textContent)).toContain("Slide 1 left");
});

async function filmGame(page) {
  await page.goto(HARDEST);
  await shareGame(page, START);
  await page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = navigator.mediaDevices.getDisplayMedia;
  });
  await watch(page, "Use the camera");
  await expectBoard(page, START);
}

test("on iOS, a filmed game is read aloud with the setting from an earlier visit", async ({
  page,
}) => {
  await fakeSound(page, LOCAL);
  await storeReadAloud(page);
  await filmGame(page);
  await expect.poll(() => said(page)).toContain("en-GB: Slide 9 down");
});

test("a paused video is restarted, and a frozen one is not said to be followed", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLVideoElement.prototype.play = function () {
      if (!this.isConnected) window.video = this;
      if (window.isInterrupted) return Promise.reject(new DOMException("", "NotAllowedError"));
      return play.call(this);
    };
  });
  await filmGame(page);
  await page.evaluate(() => {
    window.isInterrupted = true;
    window.video.pause();
  });
  await expect(page.getByText("The camera is paused")).toBeVisible();
  await page.evaluate(() => {
    window.isInterrupted = false;
  });
  await game(page, "slide", 9);
  await expectBoard(page, "5 1 2 3/0 6 7 4/9 10 11 8/13 14 15 12");

  for (const [muted, message] of [
    [true, "The camera is paused"],
    [false, "Following your board"],
  ]) {
    await page.evaluate((value) => {
      const [track] = window.game.stream.getTracks();
      Object.defineProperty(track, "muted", { value, configurable: true });
      track.dispatchEvent(new Event(value ? "mute" : "unmute"));
    }, muted);
    await expect(page.getByText(message)).toBeVisible();
  }
});

test("the end of the share, another puzzle and leaving the page each release the screen", async ({
  page,
}) => {
  const endings = [
    async () => {
      await page.evaluate(() =>
        window.game.stream.getTracks()[0].dispatchEvent(new Event("ended")),
      );
      await expect(page.getByRole("alert")).toContainText("The live picture has ended");
      await expectBoard(page, START);
    },
    () => button(page, "Shuffle").click(),
    () => page.evaluate(() => dispatchEvent(new Event("pagehide"))),
  ];
  await watchGame(page);
  for (const [number, end] of endings.entries()) {
    if (number > 0) await watch(page);
    await expect(button(page, "Stop watching")).toBeVisible();
    expect(await trackStates(page)).toEqual(["live"]);
    await end();
    await expect(button(page, "Stop watching")).toBeHidden();
    expect(await trackStates(page)).toEqual(["ended"]);
  }
});

test("a refusal, a missing camera and plain HTTP get a message, and lose no entry", async ({
  page,
}) => {
  await page.goto(HARDEST);
  await button(page, "Enter my puzzle").click();
  await button(page, "Place 7").click();
  for (const [name, words] of [
    ["NotAllowedError", "was not allowed"],
    ["NotFoundError", "No camera"],
  ]) {
    await page.evaluate((name) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", name));
    }, name);
    await button(page, "Use the camera").click();
    await expect(page.getByRole("alert")).toContainText(words);
  }
  await page.evaluate(() => Object.defineProperty(window, "isSecureContext", { value: false }));
  await button(page, "Watch my screen").click();
  await expect(page.getByRole("alert")).toContainText("https");
  await expect(button(page, "Place 7")).toHaveCount(0);
});

test("a browser that cannot share its screen offers only the camera", async ({ page }) => {
  await page.addInitScript(() => delete MediaDevices.prototype.getDisplayMedia);
  await page.goto(HARDEST);
  await button(page, "Enter my puzzle").click();
  await expect(button(page, "Use the camera")).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Watch my screen")).toHaveCount(0);
});

test("a puzzle held at an angle before the camera is followed", async ({
  page,
  playwright,
  baseURL,
}, { outputDir }) => {
  const boards = [
    "4 1 3/7 2 6/0 5 8",
    "4 1 3/0 2 6/7 5 8",
    "0 1 3/4 2 6/7 5 8",
    "1 0 3/4 2 6/7 5 8",
    "1 2 3/4 0 6/7 5 8",
    "1 2 3/4 5 6/7 0 8",
    "1 2 3/4 5 6/7 8 0",
  ];
  const shots = boards.map((board, number) => ({ board, frames: number % 6 === 0 ? 50 : 4 }));
  const film = join(outputDir, "camera.y4m");
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(film, await filmForCamera(page, shots));
  const args = [
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
    `--use-file-for-fake-video-capture=${film}`,
  ];
  const browser = await playwright.chromium.launch({ executablePath: findBrowser(), args });
  try {
    const phone = await browser.newPage({ baseURL, locale: "en", serviceWorkers: "block" });
    await phone.goto(HARDEST);
    await watch(phone, "Use the camera");
    await expect(verdict(phone)).toHaveText(/^6 moves.*shortest possible$/);
    await expect(verdict(phone)).toContainText("Solved in 6 moves");
  } finally {
    await browser.close();
  }
});

test("of two games, the one that the user points at is followed", async ({ page }) => {
  const other = "2 6 8 3/1 9 4 7/13 5 0 11/14 10 15 12";
  await page.goto(HARDEST);
  await shareGame(page, other);
  await game(page, "duplicate");
  await game(page, "show", START);
  await watch(page);
  await button(page, "Point at the game").click();
  const picker = button(page, "Tap the game");
  const { width, height } = await picker.boundingBox();
  expect(width / height).toBeCloseTo(1280 / 720, 1);
  await picker.click({ position: { x: 0.73 * width, y: 0.5 * height } });
  await expectBoard(page, START);
});

test("finely striped digits on a large screen survive scaling down", async ({ page }) => {
  await page.goto(HARDEST);
  await page.evaluate((board) => {
    // Three times the size at which frames are read. The digits have ink only on rows of pixels
    // that scaling without smoothing skips.
    const canvas = Object.assign(document.createElement("canvas"), { width: 4200, height: 2100 });
    const pen = canvas.getContext("2d");
    function draw() {
      pen.fillStyle = "black";
      pen.fillRect(0, 0, canvas.width, canvas.height);
      Object.assign(pen, { fillStyle: "white", font: "200px sans-serif", textAlign: "center" });
      for (const [cell, tile] of board.split(/[ /]/).entries())
        if (tile !== "0") pen.fillText(tile, 1500 + 400 * (cell % 4), 500 + 400 * (cell >> 2));
      pen.fillStyle = "black";
      for (let y = 1; y < canvas.height; y += 3) pen.fillRect(0, y, canvas.width, 1);
    }
    navigator.mediaDevices.getDisplayMedia = async () => {
      setTimeout(draw, 50);
      return canvas.captureStream();
    };
  }, START);
  await watch(page);
  await expectBoard(page, START);
});
