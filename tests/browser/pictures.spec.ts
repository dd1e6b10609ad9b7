// Reading a picture puzzle from an image, correcting it, and solving it on its own pieces.

import {
  button,
  expect,
  expectBoard,
  HARDEST,
  openMenuPage,
  PHONE,
  test,
  tile,
  verdict,
} from "./page";
import { bring, choosePicture, picture, showsImage, storedImages } from "./pictures";

test.use(PHONE);

const THREE = "4 1 3/7 2 6/5 8 0";
const FOUR = "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12";

const input = (page, name) => page.getByLabel(name, { exact: true });
const piece = (page, number) => button(page, `Piece ${number},`).first();
const expectPhotoOn = (page, number) =>
  expect.poll(() => showsImage(tile(page, number))).toBe(true);

async function read(page, options) {
  await page.goto(HARDEST);
  await choosePicture(page, await picture(page, options));
}

async function readWithFinished(page) {
  await read(page, { board: THREE });
  await input(page, "Finished picture").setInputFiles(await picture(page));
  await expect(button(page, "Remove the finished picture")).toBeVisible();
  await expect(verdict(page)).toContainText("Read as 3×3");
  await button(page, "Use this board").tap();
  await expectBoard(page, THREE);
}

test("a screenshot is read, and solved on its own pieces, which survive a reload", async ({
  page,
}) => {
  await read(page, { board: FOUR, type: "image/jpeg" });
  await input(page, "Finished picture").setInputFiles(await picture(page));
  await expect(verdict(page)).toContainText("Read as 4×4");
  await button(page, "Use this board").tap();
  await expectBoard(page, FOUR);
  await expect(verdict(page)).toContainText("shortest possible");
  await page.reload();
  await page.getByRole("slider").press("End");
  await expect(verdict(page)).toContainText("Solved in 15 moves");
  await expectPhotoOn(page, 5);
});

test("a photo stored on its side is read upright, without the finished picture", async ({
  page,
}) => {
  await read(page, { board: THREE, type: "image/jpeg", turned: true });
  await button(page, "Use this board").tap();
  await expectBoard(page, THREE);
});

test("an unsolvable reading is named and left as it is, and two taps swap two pieces", async ({
  page,
}) => {
  await read(page, { board: "1 4 3/7 2 6/5 8 0" });
  await expect(verdict(page)).toContainText("This cannot be solved");
  await piece(page, 1).tap();
  await page.reload();
  await piece(page, 2).tap();
  await expect(verdict(page)).toContainText("Read as 3×3");
  await expect(verdict(page)).not.toContainText("This cannot be solved");
});

test("a corner can be dragged, and crossed corners are named", async ({ page }) => {
  await read(page, { board: THREE });
  await expect(verdict(page)).toContainText("Read as 3×3");
  const { x, y, width } = await button(page, "Top right corner").boundingBox();
  await button(page, "Top left corner").hover();
  await page.mouse.down();
  await page.mouse.move(x + width, y + 90, { steps: 3 });
  await page.mouse.up();
  await expect(page.getByRole("alert")).toContainText("corners");
  await expect(button(page, "Use this board")).toBeDisabled();
});

test("instructions show the piece, and no badge or magnifier covers the picture", async ({
  page,
}) => {
  await read(page, { board: THREE });
  await expect(piece(page, 1)).toHaveText("");
  const magnifier = await button(page, /Zoom in|whole picture/).boundingBox();
  const photo = await page.getByRole("group", { name: "Your picture" }).boundingBox();
  expect(magnifier.y + magnifier.height).toBeLessThanOrEqual(photo.y);
  await button(page, "Use this board").tap();
  for (const instruction of [
    page.getByRole("img", { name: "Slide the piece in row 3, column 2, right" }),
    page.getByRole("option", { name: "Move 2: the piece in row 3, column 1, right" }),
  ]) {
    expect(await showsImage(instruction)).toBe(true);
    await expect(instruction).not.toHaveText(/\d/);
  }
  await expect(tile(page, 8)).toHaveText("", { useInnerText: true });
});

test("a finished picture is remembered across visits, until a reading refuses it", async ({
  page,
}) => {
  await readWithFinished(page);
  await expect.poll(() => storedImages(page)).toBe(4);
  await page.reload();
  await bring(page, "drop", await picture(page, { board: FOUR }));
  const remark = page.getByText("from an earlier puzzle");
  await expect(remark).toBeInViewport();
  await button(page, "Forget it").tap();
  await expect(remark).toBeHidden();
  await expect(verdict(page)).toContainText("Read as 4×4");
});

test("a picture with no board is said to have none, and offers corners and taps", async ({
  page,
}) => {
  await read(page, { board: "0 0/0 0" });
  await expect(page.getByRole("alert")).toContainText("No puzzle was found");
  await button(page, "Place the corners").tap();
  await button(page, "Top left corner").press("ArrowLeft");
  await expect(button(page, "Read the board")).toBeInViewport();
  await button(page, "Enter by taps").tap();
  await expect(button(page, "Place 8")).toBeInViewport();
  await page.keyboard.type("41372658\n");
  await expectBoard(page, THREE);
});

test("bad files are each named, and the board in hand is kept", async ({ page }) => {
  await page.goto(HARDEST);
  await button(page, "From a picture").tap();
  const [png, jpeg] = [await picture(page), await picture(page, { type: "image/jpeg" })];
  const huge = Buffer.from(png.buffer);
  huge.writeUInt32BE(400_000, 16);
  for (const [buffer, message] of [
    [png.buffer.subarray(0, 9000), "cut short"],
    [Buffer.from("1 2 3"), "not an image"],
    [jpeg.buffer.subarray(0, -2000), "cut short"],
    [huge, "megapixels"],
  ]) {
    await input(page, "Scrambled picture").setInputFiles({ ...png, buffer });
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await button(page, "Cancel").tap();
  await expectBoard(page, "8 6 7/2 5 4/3 0 1");
});

test("a picture dropped anywhere is read", async ({ page }) => {
  await page.goto(HARDEST);
  await expect(tile(page, 8)).toBeVisible();
  await bring(page, "drop", await picture(page, { board: THREE }));
  await expect(verdict(page)).toContainText("Read as 3×3");
});

test("a photo becomes the tiles, outlasts a reload, and is said to be left out of a link", async ({
  page,
}) => {
  await page.goto(HARDEST);
  await openMenuPage(page, "Play with a photo");
  await input(page, "Choose a photo").setInputFiles(await picture(page));
  await expectPhotoOn(page, 8);
  await page.reload();
  await expectPhotoOn(page, 8);
  await button(page, "Share").tap();
  await expect(page.getByText("but not the image")).toBeVisible();
});

test("a bad photo is named, and a removed one leaves the device", async ({ page }) => {
  await page.goto(HARDEST);
  await openMenuPage(page, "Play with a photo");
  const file = await picture(page);
  await input(page, "Choose a photo").setInputFiles({ ...file, buffer: Buffer.from("a") });
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await input(page, "Choose a photo").setInputFiles(file);
  await expectPhotoOn(page, 8);
  expect(await storedImages(page)).toBe(1);
  await button(page, "Remove the photo").tap();
  await expect.poll(() => storedImages(page)).toBe(0);
});

test("a source picture leaves the device with its draft or its puzzle, and Undo brings it back", async ({
  page,
}) => {
  await read(page, { board: THREE });
  await expect.poll(() => storedImages(page)).toBe(1);
  await button(page, "Cancel").tap();
  await expect.poll(() => storedImages(page)).toBe(0);
  await button(page, "Undo").tap();
  await expect.poll(() => storedImages(page)).toBe(1);
  await button(page, "Use this board").tap();
  // The source and the pieces that were cut from it.
  await expect.poll(() => storedImages(page)).toBe(2);
  await page.goto("./#board=1,2/0,3");
  await expect.poll(() => storedImages(page)).toBe(1);
});

test("every stored picture can be deleted, and the puzzle goes on with numbers", async ({
  page,
}) => {
  await readWithFinished(page);
  await openMenuPage(page, "Play with a photo");
  await expect(page.getByText("4 pictures are stored")).toBeVisible();
  await button(page, "Delete all stored pictures").tap();
  await expect(page.getByText("No pictures are stored")).toBeVisible();
  expect(await storedImages(page)).toBe(0);
  expect(await showsImage(tile(page, 1))).toBe(false);
  await expectBoard(page, THREE);
});

test("after a reload, a mended picture puzzle still leads back to its reading", async ({
  page,
}) => {
  await read(page, { board: THREE });
  await piece(page, 1).tap();
  await piece(page, 2).tap();
  await button(page, "Use this board").tap();
  await button(page, "Swap two tiles").tap();
  await tile(page, 1).tap();
  await tile(page, 2).tap();
  await expectBoard(page, THREE);
  await page.reload();
  await button(page, "Correct the board").tap();
  await expect.poll(() => showsImage(button(page, "Row 1, column 1: 4"))).toBe(true);
  await button(page, "Check the picture").tap();
  await button(page, "Use this board").tap();
  await expectBoard(page, THREE);
  await expectPhotoOn(page, 1);
});

test.describe("with no stored copy of the site", () => {
  test.use({ serviceWorkers: "block" });

  test("“From a picture” opens the picker before the entry view has been downloaded", async ({
    page,
  }) => {
    await page.goto(HARDEST);
    const file = await picture(page, { board: THREE });
    let release = () => {};
    const isReleased = new Promise((resolve) => {
      release = resolve;
    });
    await page.route("**/*.js", (route) => isReleased.then(() => route.continue()));
    await choosePicture(page, file);
    await expect(input(page, "Scrambled picture")).toHaveCount(0);
    release();
    await expect(verdict(page)).toContainText("Read as 3×3");
    for (const name of ["Scrambled picture", "Finished picture"])
      await expect(input(page, name)).toBeInViewport();
  });

  test("a reader that cannot be downloaded is named, and can be tried again", async ({ page }) => {
    await page.route("**/worker-*.js", (route) => route.abort());
    await read(page, { board: THREE });
    await expect(page.getByRole("alert")).toContainText("could not be started");
    await page.unrouteAll();
    await button(page, "Try again").tap();
    await expect(verdict(page)).toContainText("Read as 3×3");
  });
});
