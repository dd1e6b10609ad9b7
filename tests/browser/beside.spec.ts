import { button, expect, expectBoard, HARDEST, solve, test, tile, verdict } from "./page";
import { picture } from "./pictures";

/** Solved by sliding 4, 5 and 8. */
const NEAR = "./#board=1,2,3/0,4,6/7,5,8";

/** A headless browser has no voices, so these stand in. An utterance ends when the test says so. */
function fakeSpeech(voices) {
  window.said = [];
  window.keys = {};
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  Object.assign(speechSynthesis, {
    getVoices: () => voices,
    cancel() {},
    speak: (utterance) => window.said.push(utterance),
  });
  navigator.mediaSession.setActionHandler = (action, handler) => {
    window.keys[action] = handler;
  };
}

const REMOTE = { name: "remote", lang: "en-US", localService: false, default: true };
const LOCAL = ["zh-CN", "en-GB"].map((lang) => ({ name: lang, lang, localService: true }));

const said = (page) =>
  page.evaluate(() => window.said.map(({ text, voice }) => `${voice.name}: ${text}`));

async function readAloud(page, voices) {
  await page.addInitScript(fakeSpeech, voices);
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
  await page.evaluate(() => window.said.at(-1).onend({}));
  await expect.poll(() => said(page)).toContain("en-GB: Slide 8 left");
  await button(page, "Settings").click();
  await page.getByRole("combobox", { name: "Language" }).selectOption("简体中文");
  await expect.poll(() => said(page)).toContain("zh-CN: 把 8 向左滑");
});

test("media keys step forwards and back", async ({ page }) => {
  await readAloud(page, LOCAL);
  await expect.poll(() => said(page)).toHaveLength(1);
  await page.evaluate(() =>
    ["nexttrack", "pause", "previoustrack"].map((action) => window.keys[action]()),
  );
  await expectBoard(page, "1 2 3/4 0 6/7 5 8");
});

test("with only a server's voice nothing is said, and the page says why", async ({ page }) => {
  await readAloud(page, [REMOTE]);
  await expect(page.getByRole("alert")).toContainText("no voice of its own");
  expect(await said(page)).toEqual([]);
});

test("the floating window shows the next moves, and steps through them", async ({ page }) => {
  await page.goto(NEAR);
  await expect(button(page, "Float over the game")).toHaveCount(0);
  await solve(page);
  await button(page, "Float over the game").click();
  const shown = () =>
    page.evaluate(
      () => documentPictureInPicture.window?.document.querySelector(".now")?.textContent,
    );
  await expect.poll(shown).toBe("Slide 4 left");
  await page.evaluate(() =>
    documentPictureInPicture.window.document.querySelector(".primary").click(),
  );
  await expect.poll(shown).toBe("Slide 5 up");
  await expectBoard(page, "1 2 3/4 0 6/7 5 8");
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
    for (const part of [page.locator(".board"), page.locator(".now"), button(page, "Next move")])
      await expect(part).toBeInViewport({ ratio: 1 });
  });
}

test("the board marks the next moves in order", async ({ page }) => {
  await page.goto(NEAR);
  await solve(page);
  await expect(tile(page, 5).locator(".turn")).toHaveAttribute("data-turn", "2");
  await expect(tile(page, 8).locator(".turn")).toHaveAttribute("data-turn", "3");
  await expect(page.locator(".turn")).toHaveCount(2);
});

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
