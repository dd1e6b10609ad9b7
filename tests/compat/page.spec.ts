// Links and stored data of 7cb3937 and 4ff2017, opened in today's page. See README.md before editing.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import * as later from "./stored/4ff2017/visits.js";
import * as visits from "./stored/visits.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const tiles = (page) => page.getByRole("button", { name: /^Tile \d+, row \d+, column \d+/ });
const tile = (page, number) => page.getByRole("button", { name: new RegExp(`^Tile ${number},`) });
const shown = (page, text) => page.getByText(text).filter({ visible: true }).first();
const inAddress = (page, key) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get(key);

const expectStatus = (page, text) =>
  expect(page.getByRole("status").filter({ hasText: text }).first()).toBeVisible();
const expectInAddress = (page, key, value) => expect.poll(() => inAddress(page, key)).toBe(value);
const expectBoard = (page, board) => expect.poll(() => readBoard(page)).toBe(board);

/** The board as a screen reader hears it, written as "1,2/3,0". */
async function readBoard(page) {
  const names = await tiles(page).evaluateAll((all) => all.map((each) => each.ariaLabel));
  const places = names.map((name) => name.match(/\d+/g).map(Number));
  const [height, width] = [1, 2].map((part) => Math.max(0, ...places.map((place) => place[part])));
  const rows = Array.from({ length: height }, () => Array(width).fill(0));
  for (const [number, row, column] of places) rows[row - 1][column - 1] = number;
  return rows.join("/");
}

async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

/** Stores a visit from an empty page of the same origin, and then reloads into the real one. */
async function reopen(page, { link, state, settings, local = {}, records }) {
  const texts = settings ? { "slidepath.settings": settings } : local;
  const images = Object.entries(records).map(([key, record]) => {
    const bytes = readFileSync(new URL(`stored/${record.blob.file}`, import.meta.url));
    return { key, record, bytes: [...bytes] };
  });
  await page.route("**/empty", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto("./empty");
  await page.evaluate(store, { link, state, texts, images });
  await page.reload();
}

async function store({ link, state, texts, images }) {
  history.replaceState(state, "", `./${link}`);
  for (const [key, text] of Object.entries(texts)) localStorage.setItem(key, text);
  if (images.length === 0) return;
  const request = indexedDB.open("slidepath", 1);
  request.onupgradeneeded = () => {
    const album = request.result.createObjectStore("album");
    for (const { key, record, bytes } of images) {
      const blob = new Blob([new Uint8Array(bytes)], { type: record.blob.type });
      album.put({ ...record, blob }, key);
    }
  };
  await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
  request.result.close();
}

/** The visit as a new tab at the plain address finds it. */
const inNewTab = (visit) => ({ ...visit, link: "", state: null });

/**
 * Which ninth of the test picture a tile shows, counted row by row from 1. The picture's red grows
 * to the right and its green downwards, so the tile's median colour on the screen tells.
 */
async function partShownOn(page, number) {
  const screenshot = await tile(page, number).screenshot();
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const [column, row] = [0, 1].map((channel) => {
      const levels = data.filter((_, index) => index % 4 === channel).sort();
      return Math.floor((3 * levels[levels.length >> 1]) / 256);
    });
    return 3 * row + column + 1;
  }, Array.from(screenshot));
}

async function expectParts(page, partOfTile) {
  for (const [number, part] of Object.entries(partOfTile)) {
    await expect.poll(() => partShownOn(page, number)).toBe(part);
  }
}

/** The sizes of the user's images that the page draws, each as "WxH". */
function imageSizes(page) {
  return page.evaluate(() => {
    const sizeOf = async ([src]) => {
      const image = Object.assign(new Image(), { src });
      await image.decode().catch(() => {});
      return `${image.naturalWidth}x${image.naturalHeight}`;
    };
    return Promise.all(Array.from(document.body.innerHTML.matchAll(/blob:[^"'&)]+/g), sizeOf));
  });
}

async function openMenuPage(page, name) {
  await press(page, "More", name);
}

/** Whether the page draws a user's image of that size, such as "164x184". */
const expectImage = (page, size) => expect.poll(() => imageSizes(page)).toContain(size);

test("links open at their move, with their goal", async ({ page }) => {
  for (const link of [
    "#board=2,8,3/1,0,4/7,6,5&goal=spiral&moves=DRUL&at=1",
    "#board=2%2C8%2C3%2F1%2C0%2C4%2F7%2C6%2C5&goal=1,2,3/8,0,4/7,6,5&moves=DRUL&at=1&v=1&other=x",
  ]) {
    await page.goto("about:blank");
    await page.goto(`./${link}`);
    await expectBoard(page, "2,0,3/1,8,4/7,6,5");
    await press(page, "Previous move");
    await expectBoard(page, "2,8,3/1,0,4/7,6,5");
    await press(page, ...Array(4).fill("Next move"));
    await expectStatus(page, "Solved");
    await expectInAddress(page, "at", "4");
  }
  await page.goto("./#board=1,2,3,4/5,6,7,0&moves=R2D&at=3");
  await expectBoard(page, "1,0,3,4/5,2,6,7");
  await page.goto("./#board=2,1/3,0");
  await expectStatus(page, "cannot be solved");
});

test("settings hold in a new tab", async ({ page }) => {
  await reopen(page, inNewTab(visits.preferences));
  await expect.poll(() => readBoard(page)).toMatch(/^(\d+,\d+,\d+,\d+(\/|$)){3}$/);
  await expectInAddress(page, "goal", "spiral");
  await expect(shown(page, /0:00/)).toBeVisible();
  // 7cb3937 is often slow to show the moves left for a visit's first board.
  await press(page, "Shuffle");
  await expect(shown(page, /\d+ \w+ to go/)).toBeVisible();
  await press(page, "Solve");
  await expect(page.getByRole("option", { name: "4×", selected: true })).toBeAttached();
  await press(page, "Settings");
  // "Fewest taps" is the successor of the switch that joins runs.
  await expect(page.getByRole("switch", { name: "Fewest taps" }).first()).toBeChecked();
});

test("the chosen language holds in a new tab", async ({ page }) => {
  await reopen(page, inNewTab(visits.chinese));
  await expect(page.getByRole("status").first()).toContainText(/\p{Script=Han}/u);
});

test("a proven solution is still followed", async ({ page }) => {
  await reopen(page, visits.provenSolution);
  await expectStatus(page, "shortest possible");
  await press(page, "Next move", "Next move", "Next move");
  await expectBoard(page, "1,2,3/4,5,6/7,8,0");
  await expectStatus(page, "Solved in 31 moves");
});

test("an unproven solution is still the best found", async ({ page }) => {
  await reopen(page, visits.unprovenSolution);
  await expectStatus(page, "102 moves");
  await expectStatus(page, "best found");
  await press(page, "Next move");
  await expectInAddress(page, "at", "3");
});

test("a finished game keeps its time", async ({ page }) => {
  await reopen(page, visits.timedGame);
  await expectStatus(page, "Solved");
  await expect(shown(page, /1:23/)).toBeVisible();
});

test("entry by taps goes on where it stopped", async ({ page }) => {
  await reopen(page, visits.tappedDraft);
  await expect(button(page, "Use this board")).toBeDisabled();
  await press(page, "Place blank", "Place 6", "Place 5", "Place 2", "Use this board");
  await expectBoard(page, "4,1,3/7,0,6/5,2,8");
});

test("a draft keeps the goal that was entered by hand", async ({ page }) => {
  await reopen(page, visits.draftWithGoal);
  await press(page, "Place blank", "Place 2", "Use this board");
  await expectBoard(page, "8,7,6/5,4,3/0,2,1");
  await expectInAddress(page, "goal", "8,7,6/5,4,3/2,1,0");
});

test("pasted text is kept, with what was read from it", async ({ page }) => {
  const pasted = page.getByRole("textbox", { name: "Paste a board" });
  await reopen(page, visits.pastedDraft);
  await expect(pasted).toHaveValue("[[1, 2, 3, 4],\n [5, 0, 6, 7]]");
  await press(page, "Use this board");
  await expectBoard(page, "1,2,3,4/5,0,6,7");

  await reopen(page, visits.pastedLinkDraft);
  await press(page, "Use this board");
  await expectBoard(page, "2,0,3/1,8,4/7,6,5");
  await expectInAddress(page, "goal", "spiral");
  await expectInAddress(page, "moves", "DRUL");

  await reopen(page, visits.shapelessDraft);
  await expect(pasted).toHaveValue("1 2 3 4 0 5");
  await expect(button(page, "Use this board")).toBeDisabled();
});

test("a photo is on the tiles, without numbers", async ({ page }) => {
  await reopen(page, visits.photo);
  await expectBoard(page, "8,6,7/2,5,4/3,0,1");
  await expectParts(page, { 1: 1, 6: 6, 8: 8 });
  await expect(tile(page, 8)).toHaveText("", { useInnerText: true });
});

test("a photo is on the tiles in a new tab", async ({ page }) => {
  await reopen(page, inNewTab(visits.photo));
  await expectParts(page, { 3: 3, 7: 7 });
});

test("a puzzle read from a picture is played on its own pieces", async ({ page }) => {
  await reopen(page, visits.pieces);
  await expectBoard(page, "4,1,3/7,2,6/5,8,0");
  await expectParts(page, { 1: 1, 6: 6, 8: 8 });
});

test("a picture being read keeps its images and the user's corrections", async ({ page }) => {
  await reopen(page, visits.pictureDraft);
  await expect.poll(() => imageSizes(page)).toEqual(expect.arrayContaining(["164x184", "120x120"]));
  await press(page, "Use this board");
  await expectBoard(page, "4,2,6/7,1,3/5,8,0");
  // The mark on the next tile would change its colour.
  await press(page, "Hide the solution");
  await expectParts(page, { 1: 2, 3: 6, 7: 7 });
});

/** What must hold of each game and draft that 4ff2017 left unfinished. */
const UNFINISHED = {
  async gameInPlay(page) {
    await expectBoard(page, "8,6,7/0,2,4/3,5,1");
    await expect(page.getByRole("timer")).toHaveText(/0:(0[5-9]|[1-5]\d)/);
    await page.keyboard.press("ControlOrMeta+y");
    await expectBoard(page, "0,6,7/8,2,4/3,5,1");
  },
  async provenSolution(page) {
    await expectStatus(page, /31 moves.*shortest possible/);
    await press(page, "Next move");
    await expectInAddress(page, "at", "4");
  },
  async unprovenSolution(page) {
    await expectStatus(page, /100 moves.*best found/);
    await expect(shown(page, "at least 90")).toBeVisible();
    await press(page, "Next move");
    await expectInAddress(page, "at", "3");
  },
  async taps(page) {
    await expectStatus(page, /20 taps.*fewest possible/);
    await expect(shown(page, "Tap 2")).toBeVisible();
  },
  async sideLine(page) {
    await expectBoard(page, "1,2,3/0,5,6/4,7,8");
    await press(page, "Back to the game");
    await expectInAddress(page, "moves", "LDUL");
    await expectBoard(page, "1,2,3/4,5,6/7,0,8");
  },
  async lesson(page) {
    await expectBoard(page, "0,5,3/1,7,8/4,6,2");
    await expect(button(page, "End the lesson")).toBeVisible();
    // The technique in hand has been explained already.
    await expect(button(page, "Got it")).toBeHidden();
  },
  async drill(page) {
    await expectBoard(page, "1,2,3/4,0,8/7,6,5");
    await expectStatus(page, "The final turn");
    await expect(button(page, "Got it")).toBeHidden();
  },
  async tappedDraft(page) {
    await press(page, "Place blank", "Place 6", "Place 5", "Place 2", "Use this board");
    await expectBoard(page, "4,1,3/7,0,6/5,2,8");
    await press(page, "Undo");
    await expectBoard(page, "8,6,7/2,0,4/3,5,1");
  },
  async pastedDraft(page) {
    await expect(page.getByRole("textbox", { name: "Paste a board" })).toHaveValue(/^Start:/);
    await press(page, "Use this board");
    await expectBoard(page, "2,8,3/1,0,4/7,6,5");
    await expectInAddress(page, "goal", "spiral");
  },
  async pastedLinkDraft(page) {
    await press(page, "Use this board");
    await expectBoard(page, "2,0,3/1,8,4/7,6,5");
    await expectInAddress(page, "goal", "spiral");
    await expectInAddress(page, "moves", "DRUL");
    await expectInAddress(page, "metric", "multi");
  },
  async pictureDraft(page) {
    await expectImage(page, "164x184");
    await expectImage(page, "120x120");
    await press(page, "Use this board");
    await expectBoard(page, "4,2,6/7,1,3/5,8,0");
    // The mark on the next tile would change its colour.
    await press(page, "Hide the solution");
    await expectParts(page, { 1: 2, 3: 6, 7: 7 });
  },
  async pieces(page) {
    await expectStatus(page, /8 moves.*shortest possible/);
    await expectBoard(page, "4,1,3/7,2,6/5,0,8");
    await expectParts(page, { 1: 1, 6: 6, 3: 3 });
    await press(page, "Correct the board", "Check the picture");
    await expectImage(page, "164x184");
  },
  async numbersDraft(page) {
    await expect(page.getByRole("button", { name: /in doubt$/ })).toHaveCount(3);
    await expect.poll(() => imageSizes(page)).not.toEqual([]);
    await press(page, "Use this board");
    await expectBoard(page, "4,1,3/7,2,6/5,8,0");
  },
  async numbers(page) {
    await expectStatus(page, /8 moves.*shortest possible/);
    await press(page, "Check against the picture");
    await expect(button(page, "Row 3, column 2: 8")).toBeVisible();
    await expect.poll(() => imageSizes(page)).not.toEqual([]);
  },
  async photo(page) {
    await expectParts(page, { 1: 1, 6: 6, 8: 8 });
    await expect(tile(page, 8)).toHaveText("", { useInnerText: true });
  },
  async chinese(page) {
    await expect(page.getByRole("status").first()).toContainText(/\p{Script=Han}/u);
  },
};

/** The visit's settings, results and images, with no game to resume. */
function withoutGame(visit) {
  const { "slidepath.visit": _, ...local } = visit.local;
  return { ...inNewTab(visit), local };
}

const resultRow = (page, name) => page.getByRole("row", { name }).getByRole("cell");

test.describe("from 4ff2017", () => {
  for (const [name, check] of Object.entries(UNFINISHED)) {
    const visit = Reflect.get(later, name);

    test(`${name} opens whole on a reload`, async ({ page }) => {
      await reopen(page, visit);
      await check(page);
    });

    test(`${name} opens whole in a new tab`, async ({ page }) => {
      await reopen(page, inNewTab(visit));
      await check(page);
    });
  }

  test("a finished game keeps its time and its review, and counts once", async ({ page }) => {
    await reopen(page, later.finishedGame);
    await expectStatus(page, "Solved in 4 moves");
    await expect(page.getByRole("timer")).toHaveText("0:03.07");
    await press(page, "See the review");
    await expect(button(page, "Move 2")).toBeVisible();
    await openMenuPage(page, "Your results");
    await expect(page.getByRole("button", { name: /^Delete / })).toHaveCount(1);
  });

  test("settings with a named goal hold for a new puzzle", async ({ page }) => {
    await reopen(page, withoutGame(later.preferences));
    await expect.poll(() => readBoard(page)).toMatch(/^(\d+,\d+,\d+,\d+(\/|$)){3}$/);
    await expectInAddress(page, "goal", "spiral");
    await expectInAddress(page, "metric", "multi");
    await expect(page.getByRole("timer")).toBeVisible();
    await expect(shown(page, /\d+ taps to go/)).toBeVisible();
    await press(page, "Solve");
    await expect(page.getByRole("option", { name: "4×", selected: true })).toBeAttached();
  });

  test("the user's own goal holds for a new puzzle", async ({ page }) => {
    await reopen(page, withoutGame(later.ownGoal));
    await expectInAddress(page, "goal", "8,7,6/5,4,3/2,1,0");
  });

  test("results are listed", async ({ page }) => {
    await reopen(page, inNewTab(later.results));
    await openMenuPage(page, "Your results");
    for (const name of ["Best time", "Fewest moves", "Latest"]) {
      await expect(resultRow(page, name)).toContainText(["17", "0:04.05"]);
    }
    await expect(resultRow(page, "1 game earlier")).toContainText(["24", "0:05.72"]);
  });

  test("an impossible result is dropped, and the real game kept as the best", async ({ page }) => {
    await reopen(page, later.impossibleResult);
    await openMenuPage(page, "Your results");
    await expect(page.getByRole("button", { name: /^Delete / })).toHaveCount(3);
    for (const name of ["Best time", "Fewest moves", "Latest"]) {
      await expect(resultRow(page, name).first()).toHaveText("23");
    }
  });

  test("a remembered finished picture is used for a new screenshot", async ({ page }) => {
    await reopen(page, withoutGame(later.pieces));
    const picker = page.waitForEvent("filechooser");
    await press(page, "From a picture");
    await (await picker).setFiles(fileURLToPath(new URL("stored/scrambled.png", import.meta.url)));
    await expect(shown(page, "from an earlier puzzle")).toBeVisible();
  });
});
