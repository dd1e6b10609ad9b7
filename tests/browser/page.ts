// What the browser tests share: a page that fails on errors, and ways to find things as a person does.

import { test as base, expect } from "@playwright/test";

export { expect };

/** One of the two 3x3 boards that are 31 moves from the goal, the most there can be. */
export const HARDEST = "./#board=8,6,7/2,5,4/3,0,1";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Every test also fails on an uncaught error, a breach of the page's policy, or a request to another host. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(baseURL).origin) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole("button", { name });
export const tile = (page, number) => button(page, `Tile ${number},`);
export const verdict = (page) => page.getByRole("status");

/** The board as a screen reader hears it, written as "1 2/3 0". */
export async function readBoard(page) {
  const names = await button(page, /^Tile /).evaluateAll((tiles) =>
    tiles.map((each) => each.ariaLabel),
  );
  const places = names.map((name) => name.match(/\d+/g).map(Number));
  const [height, width] = [1, 2].map((part) => Math.max(0, ...places.map((place) => place[part])));
  const rows = Array.from({ length: height }, () => Array(width).fill(0));
  for (const [number, row, column] of places) rows[row - 1][column - 1] = number;
  return rows.map((row) => row.join(" ")).join("/");
}

export const expectBoard = (page, board) => expect.poll(() => readBoard(page)).toBe(board);

export async function solve(page) {
  await button(page, "Solve").click();
  await expect(verdict(page)).toContainText("shortest possible");
}

export async function chooseSize(page, width, height) {
  await button(page, "Size").click();
  await page.getByLabel("Columns").selectOption(String(width));
  await page.getByLabel("Rows").selectOption(String(height));
  await page.keyboard.press("Escape");
}

/** Opens a page of the header's menu, such as "Practice" or "Check an answer". */
export async function openMenuPage(page, name) {
  await page.getByRole("button", { name: "More", exact: true }).click();
  await page.getByRole("dialog", { name: "More" }).getByRole("button", { name }).click();
}

/** Leaves a menu page. */
export const goBack = (page) => page.getByRole("button", { name: "Back", exact: true }).click();

/** Turns a switch in Settings on or off, and closes Settings. */
export async function setSwitch(page, name, on = true) {
  await button(page, "Settings").click();
  await page.getByRole("switch", { name }).setChecked(on);
  await page.keyboard.press("Escape");
}

/** Chooses a named goal, such as "Spiral", from the goal's picture on the playing panel. */
export async function chooseGoal(page, name) {
  await button(page, "Change the goal").click();
  await page.getByRole("radio", { name }).click();
}

/** The numbers of the tiles that are drawn in another colour than most, once every tile is at rest. */
export function filledTiles(page) {
  return button(page, /^Tile /).evaluateAll(async (tiles) => {
    const animations = tiles.flatMap((each) => each.getAnimations({ subtree: true }));
    await Promise.allSettled(animations.map(({ finished }) => finished));
    const fills = tiles.map((each) => {
      const { backgroundColor, boxShadow } = getComputedStyle(each.firstElementChild);
      return `${backgroundColor} ${boxShadow}`;
    });
    const countOf = (fill) => fills.filter((other) => other === fill).length;
    const [usual] = [...new Set(fills)].sort((one, other) => countOf(other) - countOf(one));
    return tiles
      .filter((_, index) => fills[index] !== usual)
      .map((each) => Number(each.ariaLabel.match(/\d+/)[0]));
  });
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
