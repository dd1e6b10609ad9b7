// Storage, the camera and large photos, with stand-ins for what the browsers of phones really do.

import { button, expect, expectBoard, openMenuPage, PHONE, setSwitch, test, tile } from "./page";
import { choosePicture, picture } from "./pictures";

const BOARD = "8 6 7/2 5 4/3 0 1";
const WARNING = "storage is full or blocked";

const RESULTS = {
  format: "slidepath-results",
  version: 1,
  sizes: [{ width: 3, height: 3, recent: [{ milliseconds: 9000, moves: 47 }] }],
};

const expectPhoto = (page) =>
  expect(tile(page, 1).locator("*").first()).toHaveCSS("background-image", /blob:/);

async function playWithPhoto(page) {
  await openMenuPage(page, "Play with a photo");
  await page.getByLabel("Choose a photo").setInputFiles(await picture(page));
  await expectPhoto(page);
}

const importText = (page, text) =>
  page
    .getByLabel("Import results")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) });

test("a photo survives a reload where IndexedDB refuses Blobs", async ({ page }) => {
  // As in WebKit's private sessions, the write is accepted and its transaction then fails.
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      const request = put.call(this, value, key);
      if (Object.values(value).some((part) => part instanceof Blob)) this.transaction.abort();
      return request;
    };
  });
  await page.goto("./");
  await playWithPhoto(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expectPhoto(page);
});

test("a picture that cannot be stored is reported", async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.goto("./");
  await choosePicture(page, await picture(page, { board: BOARD, numbered: true }));
  await expectBoard(page, BOARD);
  await expect(page.getByRole("alert")).toContainText(WARNING);
});

test("full localStorage is reported once, until that is dismissed", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.goto("./");
  await button(page, "Shuffle").click();
  await expect(page.getByRole("alert")).toContainText(WARNING);
  await button(page, "Dismiss").click();
  await setSwitch(page, "Show a timer");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("results are imported and exported, and a bad file is refused", async ({ page }) => {
  await page.goto("./");
  await openMenuPage(page, "Your results");
  await importText(page, `\ufeff${JSON.stringify(RESULTS)}`);
  await expect(page.getByText("Results imported")).toBeInViewport();
  await importText(page, "1 2 3");
  await expect(page.getByRole("alert")).toContainText("Your results have not changed");
  await expect(page.getByRole("cell", { name: "47", exact: true })).toBeVisible();
  const download = page.waitForEvent("download");
  await button(page, "Export results").click();
  const chunks = await (await (await download).createReadStream()).toArray();
  expect(JSON.parse(Buffer.concat(chunks).toString())).toEqual(RESULTS);
});

function countRequests() {
  window.requests = 0;
  StorageManager.prototype.persist = async () => ++window.requests > 0;
}
const requests = (page) => page.evaluate(() => window.requests);

for (const [what, keep] of Object.entries({
  "a photo": playWithPhoto,
  "a result": async (page) => {
    await page.goto("./#board=1,2,3/4,5,6/0,7,8");
    await tile(page, 7).click();
    await tile(page, 8).click();
  },
})) {
  test(`persistent storage is requested once there is ${what}`, async ({ page }) => {
    await page.addInitScript(countRequests);
    await page.goto("./");
    await expect(tile(page, 1)).toBeVisible();
    expect(await requests(page)).toBe(0);
    await keep(page);
    await expect.poll(() => requests(page)).toBe(1);
  });
}

test.describe("in Firefox, which prompts", () => {
  test.use({ userAgent: "Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0" });

  test("persistent storage is requested only by a button", async ({ page }) => {
    await page.addInitScript(countRequests);
    await page.goto("./");
    await openMenuPage(page, "Your results");
    await importText(page, JSON.stringify(RESULTS));
    await expect(page.getByText("Results imported")).toBeVisible();
    expect(await requests(page)).toBe(0);
    await button(page, "Ask the browser to keep them").click();
    await expect(page.getByText("has agreed to keep")).toBeVisible();
  });
});

test("a desktop browser is offered no camera input", async ({ page }) => {
  await page.goto("./");
  await choosePicture(page, []);
  await expect(page.getByLabel("Scrambled picture")).toBeAttached();
  await expect(page.getByLabel("Take a photo")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("the camera has an input of its own, beside the photo picker", async ({ page }) => {
    await page.addInitScript(() => {
      Object.defineProperty(HTMLInputElement.prototype, "capture", {
        set(facing) {
          this.setAttribute("capture", facing);
        },
      });
    });
    await page.goto("./");
    await choosePicture(page, []);
    await expect(page.getByLabel("Scrambled picture")).not.toHaveAttribute("capture");
    for (const [role, board] of Object.entries({ scrambled: BOARD, finished: undefined })) {
      const camera = page.getByLabel(`Take a photo of the ${role} puzzle`);
      await expect(camera).toHaveAttribute("capture", "environment");
      await camera.setInputFiles(await picture(page, { board }));
    }
    await expect(button(page, "Remove the finished picture")).toBeInViewport({ ratio: 1 });
    await expect(button(page, "Use this board")).toBeEnabled();
    await button(page, "Use this board").click();
    await expectBoard(page, BOARD);
  });
});

for (const [width, height] of [
  [9248, 6936],
  [12000, 9000],
]) {
  test(`a ${width}x${height} photo is read within Safari's canvas limit`, async ({ page }) => {
    test.slow();
    await page.goto("./");
    const small = await picture(page, { board: BOARD, numbered: true });
    const large = await page.evaluate(enlarge, [small.buffer.toString("base64"), width, height]);
    await page.evaluate(limitCanvases);
    const buffer = Buffer.from(large, "base64");
    await choosePicture(page, { name: "photo.jpg", mimeType: "image/jpeg", buffer });
    await expect(page.getByRole("status")).toContainText("31 moves", { timeout: 30_000 });
  });
}

/** Draws an image in the middle of a JPEG of this size. Both are in base64. */
async function enlarge([base64, width, height]) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  const drawnWidth = (image.width * height) / image.height;
  context.fillStyle = "#20242c";
  context.fillRect(0, 0, width, height);
  context.drawImage(image, (width - drawnWidth) / 2, 0, drawnWidth, height);
  return canvas.toDataURL("image/jpeg", 0.7).split(",")[1];
}

/** Refuses a context for any canvas of more than 4096x4096 pixels, as Safari on iOS does. */
function limitCanvases() {
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    const { getContext } = prototype;
    prototype.getContext = function (...options) {
      return this.width * this.height > 4096 * 4096 ? null : getContext.apply(this, options);
    };
  }
}
