// Using the page beside a real game: speech, media keys, the floating window, a split screen and the share sheet.

import { button, expect, expectBoard, HARDEST, solve, test, verdict } from "./page";
import { picture } from "./pictures";
import { fakeSound, LOCAL, said, storeReadAloud } from "./sound";

/** Solved by sliding 4, 5 and 8. */
const NEAR = "./#board=1,2,3/0,4,6/7,5,8";

const REMOTE = { name: "remote", lang: "en-US", localService: false, default: true };

async function readAloud(page, voices) {
  await fakeSound(page, voices);
  await page.goto(NEAR);
  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "Read moves aloud" }).check();
  await page.keyboard.press("Escape");
  await solve(page);
}

test("each step is said by a voice on the device, and Play waits for it", async ({ page }) => {
  await readAloud(page, [REMOTE, ...LOCAL]);
  await expect.poll(() => said(page)).toEqual(["en-GB: Slide 4 left"]);
  await button(page, "Play").click();
  await page.waitForTimeout(1500);
  expect(await said(page)).toEqual(["en-GB: Slide 4 left", "en-GB: Slide 5 up"]);
  await page.evaluate(() => window.endSpeech());
  await expect.poll(() => said(page)).toContain("en-GB: Slide 8 left");
  await button(page, "Settings").click();
  await page.getByRole("combobox", { name: "Language" }).selectOption("简体中文");
  await expect.poll(() => said(page)).toContain("zh-CN: 把 8 向左滑");
});

test("media keys step forwards and back", async ({ page }) => {
  await readAloud(page, LOCAL);
  await expect.poll(() => said(page)).toHaveLength(1);
  await page.evaluate(() => window.keys.nexttrack());
  await expectBoard(page, "1 2 3/4 0 6/7 5 8");
  await page.evaluate(() => window.keys.pause());
  await expectBoard(page, "1 2 3/4 5 6/7 0 8");
  await page.evaluate(() => window.keys.previoustrack());
  await expectBoard(page, "1 2 3/4 0 6/7 5 8");
});

test("a phone call or a locked screen makes no move, and the headphone's button works afterwards", async ({
  page,
}) => {
  await readAloud(page, LOCAL);
  await button(page, "Next move").click();
  for (const cause of ["call", "lock"]) {
    await page.evaluate((cause) => window.interrupt(cause), cause);
    await expectBoard(page, "1 2 3/4 0 6/7 5 8");
  }
  await page.evaluate(() => window.keys.pause());
  await expectBoard(page, "1 2 3/4 5 6/7 0 8");
});

test("a step and a track that were refused before the first tap start with it", async ({
  page,
}) => {
  await fakeSound(page, LOCAL, { soundNeedsGesture: true });
  await storeReadAloud(page);
  await page.goto(`${NEAR}&moves=LUL`);
  await page.waitForFunction(() => window.keys.pause);
  expect(await said(page)).toEqual([]);
  expect(await page.evaluate(() => window.track.paused)).toBe(true);
  await button(page, "Settings").click();
  await expect.poll(() => said(page)).toEqual(["en-GB: Slide 4 left"]);
  expect(await page.evaluate(() => window.track.paused)).toBe(false);
});

test("the track is loud enough for Firefox and too faint to hear, and each step restarts it", async ({
  page,
}) => {
  await readAloud(page, LOCAL);
  await expect.poll(() => said(page)).toHaveLength(1);
  const decibels = await page.evaluate(async () => {
    const context = new OfflineAudioContext(1, 1, 44100);
    const sound = await context.decodeAudioData(await window.trackFile.arrayBuffer());
    return 20 * Math.log10(sound.getChannelData(0).reduce((peak, each) => Math.max(peak, each)));
  });
  expect(decibels).toBeGreaterThan(-72);
  expect(decibels).toBeLessThan(-60);
  await page.evaluate(() => {
    window.track.pause();
    window.keys.nexttrack();
  });
  expect(await page.evaluate(() => window.track.paused)).toBe(false);
});

test("a busy speaker is tried again, then reported, and the setting stays on", async ({ page }) => {
  await readAloud(page, LOCAL);
  for (const count of [1, 2, 3]) {
    await expect.poll(() => said(page)).toEqual(Array(count).fill("en-GB: Slide 4 left"));
    await page.evaluate(() => window.endSpeech("audio-busy"));
  }
  await expect(page.getByRole("alert")).toContainText("could not be read aloud");
  await button(page, "Next move").click();
  await expect.poll(() => said(page)).toContain("en-GB: Slide 5 up");
  await expect(page.getByText("could not be read aloud")).toBeHidden();
});

test("a browser that cannot speak does not offer to", async ({ page }) => {
  await page.addInitScript(() => delete window.speechSynthesis);
  await storeReadAloud(page);
  await page.goto(NEAR);
  await button(page, "Settings").click();
  await expect(page.getByRole("switch", { name: "Show a timer" })).toBeVisible();
  await expect(page.getByRole("switch", { name: "Read moves aloud" })).toHaveCount(0);
});

test("with only a server's voice nothing is said, and the page says why", async ({ page }) => {
  await readAloud(page, [REMOTE]);
  await expect(page.getByRole("alert")).toContainText("no voice of its own");
  expect(await said(page)).toEqual([]);
});

/** Opens the floating window. Returns a function that reads its text. */
async function float(page) {
  await button(page, "Float over the game").click();
  return () => page.evaluate(() => documentPictureInPicture.window?.document.body.textContent);
}

const pressInFloating = (page, name) =>
  page.evaluate((name) => {
    const buttons = [...documentPictureInPicture.window.document.querySelectorAll("button")];
    buttons.find((each) => each.textContent === name).click();
  }, name);

test("the floating window shows the next moves, and steps through them", async ({ page }) => {
  await page.goto(NEAR);
  await expect(button(page, "Solve")).toBeVisible();
  await expect(button(page, "Float over the game")).toHaveCount(0);
  await solve(page);
  const shown = await float(page);
  await expect.poll(shown).toContain("Slide 4 left");
  await pressInFloating(page, "Next move");
  await expect.poll(shown).toContain("Slide 5 up");
  await expectBoard(page, "1 2 3/4 0 6/7 5 8");
});

test("the floating window neither restarts a lesson's view nor takes its focus", async ({
  page,
}) => {
  await page.goto(HARDEST);
  await button(page, "Teach me").click();
  const before = await button(page, "Got it").elementHandle();
  const shown = await float(page);
  await expect.poll(shown).toContain("Walking the gap");
  expect(await before.evaluate((element) => element.isConnected)).toBe(true);
  await expect(button(page, "Float over the game")).toBeFocused();
  await pressInFloating(page, "Got it");
  await expect(button(page, "Help me")).toBeVisible();
});

for (const [width, height] of [
  [360, 300],
  [400, 400],
]) {
  test(`a split screen of ${width}x${height} holds the board, the instruction and the button`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.goto(HARDEST);
    await solve(page);
    for (const part of [
      page.getByRole("group", { name: "Board" }),
      page.getByText(/^Slide \d \w+$/),
      button(page, "Next move"),
    ])
      await expect(part).toBeInViewport({ ratio: 1 });
  });
}

test("a wake lock that was refused is asked for again at the next step, and not once it is held", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.wakeLock.request = async () =>
      ++window.asked < 2 ? Promise.reject() : { release() {} };
  });
  await page.goto(HARDEST);
  await solve(page);
  for (let step = 0; step < 3; step++) await page.keyboard.press("Space");
  expect(await page.evaluate(() => window.asked)).toBe(2);
});

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("a screenshot from the share sheet is solved, once", async ({ page, baseURL }) => {
    await page.goto(HARDEST);
    await expect
      .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
      .toBe("activated");
    const { share_target: target } = await (await page.request.get("manifest.webmanifest")).json();
    const shot = await picture(page, { board: "4 1 3/7 2 6/5 8 0", numbered: true });
    await page.goto("about:blank");
    await page.setContent(`<form action="${baseURL}${target.action}" method="${target.method}" enctype="${target.enctype}">
      <input type="file" name="${target.params.files[0].name}"><button>Share</button></form>`);
    await page.locator("input").setInputFiles(shot);
    await button(page, "Share").click();
    await page.waitForURL(/#board=4,1,3/);
    await expectBoard(page, "4 1 3/7 2 6/5 8 0");
    await expect(verdict(page)).toContainText("shortest possible");
    expect(page.url()).not.toContain("shared");
    expect(await page.evaluate(() => caches.match("share"))).toBeUndefined();
  });
});
