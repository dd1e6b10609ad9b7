// Paints the pictures of puzzles that the browser tests give to the page.

/**
 * A painted scene cut into the tiles of `board` ("1 2/0 3"), as a screenshot would show it.
 * Without a board it is the finished picture. `turned` stores it on its side, as a camera does.
 * `sideways` does the same but says nothing of it. `smudged` lists numbers that cannot be read.
 */
export async function picture(
  page,
  {
    board,
    numbered = false,
    turned = false,
    sideways = false,
    smudged = [],
    type = "image/png",
  } = {},
) {
  const url = await page.evaluate(paint, {
    board,
    numbered,
    turned: turned || sideways,
    smudged,
    type,
  });
  const bytes = Buffer.from(url.split(",")[1], "base64");
  return { name: "picture", mimeType: type, buffer: turned ? withQuarterTurn(bytes) : bytes };
}

/** Adds the EXIF segment that says "turn me clockwise" to a JPEG. */
function withQuarterTurn(jpeg) {
  const exif =
    "ffe10022457869660000" + "4d4d002a00000008" + "0001011200030000000100060000" + "00000000";
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif, "hex"), jpeg.subarray(2)]);
}

function paint({ board, numbered, turned, smudged, type }) {
  const SIDE = 480;
  const canvas = (width, height) =>
    Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  let seed = 7;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const scene = canvas(SIDE, SIDE);
  scene.fillStyle = "#789";
  scene.fillRect(0, 0, SIDE, SIDE);
  for (let blot = 0; blot < 260; blot++) {
    const [x, y, radius] = [random() * SIDE, random() * SIDE, 25 + (random() * 4000) / (blot + 15)];
    const colour = `${random() * 360} 70% ${25 + random() * 55}%`;
    scene.fillStyle = scene.createRadialGradient(x, y, 0, x, y, radius);
    scene.fillStyle.addColorStop(0.4, `hsl(${colour} / 0.8)`);
    scene.fillStyle.addColorStop(1, `hsl(${colour} / 0)`);
    scene.fillRect(0, 0, SIDE, SIDE);
  }
  if (!board) return scene.canvas.toDataURL(type);

  const [GAP, LEFT, TOP, WIDTH, HEIGHT] = [3, 40, 170, 570, 860];
  const rows = board.split("/").map((row) => row.split(" ").map(Number));
  const side = SIDE / rows.length;
  const shot = turned ? canvas(HEIGHT, WIDTH) : canvas(WIDTH, HEIGHT);
  if (turned) shot.setTransform(0, -1, 1, 0, 0, WIDTH);
  shot.fillStyle = "#20242c";
  shot.fillRect(0, 0, WIDTH, HEIGHT);
  shot.font = `${side / 2}px sans-serif`;
  shot.textAlign = "center";
  for (const [row, tiles] of rows.entries()) {
    for (const [column, tile] of tiles.entries()) {
      if (tile === 0) continue;
      const [x, y] = [LEFT + column * (side + GAP), TOP + row * (side + GAP)];
      const home = [((tile - 1) % rows.length) * side, Math.floor((tile - 1) / rows.length) * side];
      if (numbered) {
        shot.fillStyle = "#eed";
        shot.fillRect(x, y, side, side);
        shot.fillStyle = "#222";
        if (smudged.includes(tile)) shot.fillRect(x + side / 4, y + side / 4, side / 2, side / 2);
        else shot.fillText(tile, x + side / 2, y + side * 0.68);
      } else {
        shot.drawImage(scene.canvas, ...home, side, side, x, y, side, side);
      }
    }
  }
  return shot.canvas.toDataURL(type, 0.85);
}

/** Pastes or drops a file on the page. */
export function bring(page, way, { buffer, mimeType }) {
  return page.evaluate(
    ([way, base64, type]) => {
      const data = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      data.items.add(new File([bytes], "shot", { type }));
      document.body.dispatchEvent(
        way === "paste"
          ? new ClipboardEvent(way, { clipboardData: data, bubbles: true })
          : new DragEvent(way, { dataTransfer: data, bubbles: true }),
      );
    },
    [way, buffer.toString("base64"), mimeType],
  );
}

/** Whether an image of the user's is drawn anywhere within an element. */
export function showsImage(locator) {
  return locator.evaluate((element) =>
    [...element.querySelectorAll("*")].some((each) =>
      getComputedStyle(each).backgroundImage.includes("blob:"),
    ),
  );
}

/** Presses "From a picture", and answers the file picker. */
export async function choosePicture(page, file) {
  const picker = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "From a picture" }).click();
  await (await picker).setFiles(file);
}

/** Counts the images in the device's storage. */
export const storedImages = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("slidepath").onsuccess = ({ target }) => {
          const count = target.result.transaction("album").objectStore("album").count();
          count.onsuccess = () => resolve(count.result);
        };
      }),
  );
