// The page's main flows in Firefox and WebKit, on the built site. tests/browser covers Chromium.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { serve } from "../../package/server";
import { SITE_FOLDER } from "../../tools/build/site";
import { picture } from "../browser/pictures";
import { useFirefox } from "./firefox";
import { scratchFolder } from "./outside";
import { eventually, press, type Tab, textOf } from "./tab";
import { useWebKit } from "./webkit";

const THREE = "#board=4,1,3/7,2,5/8,0,6";
const FOUR = "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12";

const files = scratchFolder();
let site = "";
beforeAll(async () => {
  const server = await serve(SITE_FOLDER, 0);
  site = server.url;
  return () => server.close();
});

const verdict = (tab: Tab) => eventually(() => textOf(tab, '[role="status"]'));
const address = (tab: Tab) => eventually(() => tab.evaluate(() => location.hash));

/** Paints a picture in the tab, and gives it to the file input that has this label. */
async function choosePicture(tab: Tab, label: string, options = {}): Promise<void> {
  const path = join(files, "picture.png");
  writeFileSync(path, (await picture(tab, options)).buffer);
  await tab.chooseFile(`//input[@aria-label="${label}"]`, path);
}

/** Runs in the page. Whether a tile is drawn with an image of the user's, which can be decoded. */
async function tileShowsPhoto(): Promise<boolean> {
  for (const element of document.querySelectorAll('[aria-label^="Tile "] *')) {
    const url = getComputedStyle(element).backgroundImage.match(/blob:[^"]+/)?.[0];
    if (!url) continue;
    await Object.assign(new Image(), { src: url }).decode();
    return true;
  }
  return false;
}

const ENGINES = [
  { name: "Firefox", use: useFirefox, canRun: true },
  { name: "WebKit", use: useWebKit, canRun: process.platform === "linux" },
];

for (const { name, use, canRun } of ENGINES) {
  describe.runIf(canRun)(name, () => {
    const open = use();

    test("a link is played, reloaded, solved, and followed to the goal", async () => {
      const tab = await open(site + THREE);
      await press(tab, "Tile 8, row 3, column 1");
      await address(tab).toBe(`${THREE}&moves=R&at=1`);
      await tab.reload();
      await press(tab, "Solve");
      await verdict(tab).toBe("6 moves · shortest possible from move 2");
      for (let move = 0; move < 6; move++) await press(tab, "Next move");
      await verdict(tab).toContain("Solved in 7 moves");
      await address(tab).toBe(`${THREE}&moves=RD2LULU&at=7`);
    });

    test("a worker proves a 4x4's solution shortest, and its moves are listed", async () => {
      // Number 12 of Korf's hundred boards.
      const tab = await open(
        `${site}#board=14,1,9,6/4,8,12,5/7,2,3,0/10,11,13,15&goal=blank-first`,
      );
      await press(tab, "Solve");
      await verdict(tab).toMatch(/45 moves.*shortest possible/);
      await eventually(() => textOf(tab, '[role="option"]')).toMatch(/\d/);
    });

    test("a picture of numbers is read and solved", async () => {
      const tab = await open(site + THREE);
      await press(tab, "Enter my puzzle");
      await press(tab, "From a picture");
      await choosePicture(tab, "Scrambled picture", { board: FOUR, numbered: true });
      await verdict(tab).toMatch(/15 moves.*shortest possible/);
      await address(tab).toContain(FOUR.replaceAll(" ", ","));
    });

    test("a photo becomes the tiles, and outlasts a reload", async () => {
      const tab = await open(site + THREE);
      await press(tab, "More");
      await press(tab, "Play with a photo");
      await choosePicture(tab, "Choose a photo");
      await eventually(() => tab.evaluate(tileShowsPhoto)).toBe(true);
      await eventually(() => textOf(tab, ".stored-pictures")).toContain("Delete");
      await tab.reload();
      await eventually(() => tab.evaluate(tileShowsPhoto)).toBe(true);
    });

    test("a lesson leads to the goal", async () => {
      const tab = await open(`${site}#board=1,2,3/4,5,6/0,7,8`);
      await press(tab, "Teach me");
      const mainButton = () => textOf(tab, '[aria-label="Lesson"] .primary');
      await eventually(mainButton).toBe("Got it");
      for (let presses = 0; (await mainButton()) !== "Another board"; presses++) {
        expect(presses).toBeLessThan(60);
        await press(tab, await mainButton());
      }
      await verdict(tab).toContain("Solved");
    });
  });
}
