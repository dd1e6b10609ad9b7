// What the user is told when the browser is too old, or a download is slow or fails.

import { OLDEST_BROWSERS } from "../../www/platform/browsers";
import {
  button,
  expect,
  expectBoard,
  goBack,
  HARDEST,
  openMenuPage,
  solve,
  test,
  tile,
  verdict,
} from "./page";
import { bring, choosePicture, picture } from "./pictures";

const HANDICAPS = {
  "no WebAssembly": () => delete window.WebAssembly,
  "lacks SIMD": () => {
    WebAssembly.validate = () => false;
  },
};

for (const [words, handicap] of Object.entries(HANDICAPS)) {
  test(`a browser is told "${words}", and the link is kept`, async ({ page }) => {
    await page.addInitScript(handicap);
    await page.goto(HARDEST);
    await expect(page.getByRole("alert")).toContainText(words);
    await expect(page.getByText(OLDEST_BROWSERS.join(", "))).toBeVisible();
    await expect(page).toHaveURL(HARDEST);
  });
}

test("a failed download is reported, and Reload recovers the puzzle", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.goto(HARDEST);
  await expect(page.getByRole("alert")).toContainText("could not be loaded. Check your connection");
  await button(page, "Reload").click();
  await expectBoard(page, "8 6 7/2 5 4/3 0 1");
});

test("a slow download is said to be loading, after a pause that hides a fast one", async ({
  page,
}) => {
  const held = new Promise((resolve) => page.route("**/*.wasm", resolve, { times: 1 }));
  await page.goto(HARDEST);
  const loading = page.getByText("Loading Slidepath");
  await expect(loading).toHaveCSS("opacity", "1");
  await expect(loading).toHaveCSS("animation-delay", "0.6s");
  await expect(loading).toBeVisible();
  await (await held).continue();
  await expectBoard(page, "8 6 7/2 5 4/3 0 1");
  await expect(loading).toHaveCount(0);
});

test("a missing main script is reported", async ({ page }) => {
  await page.route("**/assets/index-*.js", (route) => route.fulfill({ status: 404 }));
  await page.goto(HARDEST);
  await expect(page.getByRole("alert")).toContainText("script could not be downloaded");
  await expect(page.getByText("Loading Slidepath")).toBeHidden();
});

test("a browser that cannot parse the main script is told which ones can", async ({ context }) => {
  // The usual page would fail the test for its uncaught error.
  const page = await context.newPage();
  await page.route("**/assets/index-*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "syntax of the future" }),
  );
  await page.goto(HARDEST);
  await expect(page.getByRole("alert")).toContainText(OLDEST_BROWSERS.join(", "));
});

const FOUR = "./#board=5,1,7,3/9,2,11,4/13,6,15,8/0,10,14,12";
const THREE = "4 1 3/7 2 6/5 8 0";

const tryAgain = (page) => button(page, "Try again").click();
const isShown = (locator) => expect(locator).toBeVisible();

async function pasteBoard(page) {
  await bring(page, "drop", { mimeType: "text/plain", buffer: Buffer.from(THREE) });
}

async function chooseChinese(page) {
  await page.getByLabel("Language").selectOption("简体中文");
}

/** Each feature that needs a download: its files, how to use it, how to retry, and the sign of success. */
const FEATURES = {
  "entering a puzzle": {
    files: ["entry-*.js", "entry-*.css", "entry_bg-*.wasm"],
    use: (page) => button(page, "Enter my puzzle").click(),
    retry: tryAgain,
    works: (page) => isShown(button(page, "Place 7")),
  },
  "a dropped text": {
    files: ["entry-*.js", "entry_bg-*.wasm"],
    use: pasteBoard,
    retry: pasteBoard,
    works: (page) => expect(button(page, "Use this board")).toBeEnabled(),
  },
  "a picture": {
    files: ["worker-*.js", "pictures_bg-*.wasm"],
    use: async (page) => choosePicture(page, await picture(page, { board: THREE })),
    retry: tryAgain,
    works: (page) => expect(button(page, "Use this board")).toBeEnabled(),
  },
  "a lesson": {
    files: ["coach-*.js", "coach-*.css", "lesson_bg-*.wasm"],
    use: (page) => button(page, "Teach me").click(),
    retry: tryAgain,
    works: (page) => isShown(button(page, "Got it")),
  },
  "checking an answer": {
    files: ["entry_bg-*.wasm"],
    use: (page) => openMenuPage(page, "Check an answer"),
    retry: tryAgain,
    works: (page) => isShown(page.getByRole("textbox", { name: "Paste an answer" })),
  },
  "solving a 4x4": {
    link: FOUR,
    files: ["worker-*.js", "search_bg-*.wasm"],
    use: (page) => button(page, "Solve").click(),
    retry: (page) => button(page, "Solve").click(),
    works: (page) => expect(verdict(page)).toContainText("15 moves · shortest possible"),
  },
  "a QR code": {
    files: ["extras-*.js"],
    use: (page) => button(page, "Share").click(),
    retry: tryAgain,
    works: (page) => isShown(page.getByRole("img", { name: "QR code" })),
  },
  "another language": {
    files: ["zh-*.js"],
    async use(page) {
      await button(page, "Settings").click();
      await chooseChinese(page);
    },
    retry: chooseChinese,
    works: (page) => isShown(page.getByLabel("语言")),
  },
};

for (const [feature, { link = HARDEST, files, use, retry, works }] of Object.entries(FEATURES)) {
  for (const file of files) {
    test(`${feature} without ${file} gets plain words, and works on a retry`, async ({ page }) => {
      await page.route(`**/assets/${file}`, (route) => route.abort());
      await page.goto(link);
      await isShown(tile(page, 1));
      await use(page);
      await expect(page.getByRole("alert")).toHaveText(
        /^[\w ]+ could not be (downloaded|started)\. Check your connection(, then try again)?\.$/,
      );
      await page.unrouteAll();
      await retry(page);
      await works(page);
      await expect(page.getByRole("alert")).toHaveCount(0);
    });
  }
}

/** The sign of progress that a feature shows, where that is not a progress bar. */
const SIGNS = {
  "a picture": (page) => page.getByText("Reading the picture"),
  "solving a 4x4": (page) => verdict(page).getByText("Searching"),
};

for (const [feature, { link = HARDEST, files, use, works }] of Object.entries(FEATURES)) {
  for (const file of files) {
    test(`${feature} shows progress while ${file} is held back`, async ({ page }) => {
      const [request, release] = [deferred(), deferred()];
      await page.route(`**/assets/${file}`, async (route) => {
        request.resolve();
        await release.promise;
        await route.continue();
      });
      await page.goto(link);
      await isShown(tile(page, 1));
      await use(page);
      await request.promise;
      const progressBar = page.getByRole("progressbar", { name: "Loading" });
      await isShown(SIGNS[feature]?.(page) ?? progressBar);
      release.resolve();
      await works(page);
      await expect(progressBar).toHaveCount(0);
    });
  }
}

/** Stands in for `Promise.withResolvers`, which Node 20 lacks. */
function deferred() {
  let resolve = () => {};
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

test("a slow view shows that it is loading, and can be left", async ({ page }) => {
  await page.route("**/assets/entry_bg-*.wasm", () => {});
  await page.goto(HARDEST);
  await button(page, "Enter my puzzle").click();
  await isShown(page.getByRole("progressbar", { name: "Loading" }));
  await goBack(page);
  await solve(page);
});

test("a view that keeps failing offers a reload, which keeps the game", async ({ page }) => {
  await page.route("**/assets/coach-*.js", (route) => route.fulfill({ status: 404 }));
  await page.goto(HARDEST);
  await tile(page, 5).click();
  await button(page, "Teach me").click();
  await tryAgain(page);
  await isShown(button(page, "Reload"));
  await page.unrouteAll();
  await button(page, "Reload").click();
  await isShown(button(page, "Got it"));
  await expectBoard(page, "8 6 7/2 0 4/3 5 1");
});

test("a solver that takes minutes to download is waited for", async ({ page }) => {
  const held = [];
  await page.route("**/assets/search_bg-*.wasm", (route) => held.push(route));
  await page.clock.install();
  await page.goto(FOUR);
  await button(page, "Solve").click();
  await expect.poll(() => held.length).toBe(1);
  await page.clock.runFor(120_000);
  await isShown(button(page, "Stop"));
  await held[0].continue();
  await expect(verdict(page)).toContainText("15 moves · shortest possible");
  expect(held).toHaveLength(1);
});

test("a 3x3 is shown and solved with no download but the first", async ({ page }) => {
  const files = [];
  page.on("request", (request) =>
    files.push(request.url().match(/assets\/([a-z]+).*\.(js|wasm)$/)?.[1]),
  );
  await page.goto("./");
  await solve(page);
  expect(files.filter(Boolean).sort()).toEqual(["index", "rules"]);
});
