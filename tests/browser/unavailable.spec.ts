import { OLDEST_BROWSERS } from "../../www/platform/browsers";
import { button, expect, expectBoard, HARDEST, test } from "./page";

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
  await expect(page.getByRole("alert")).toContainText("503");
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
