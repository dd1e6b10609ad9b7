// Stand-ins for a shared screen and a camera, each showing a game that the test controls.

import { picture } from "./pictures";

/**
 * Puts a game of the test's own behind "Watch my screen", as `window.game`. It shows numbers, or
 * with `pieces` the scene of `picture`. It draws only when it changes, as a shared screen does.
 */
export async function shareGame(page, board, { pieces = false } = {}) {
  const scene = pieces && (await picture(page)).buffer.toString("base64");
  await page.evaluate(startGame, { board, scene });
}

async function startGame({ board, scene }) {
  const bytes = scene && Uint8Array.from(atob(scene), (letter) => letter.charCodeAt(0));
  const image = scene && (await createImageBitmap(new Blob([bytes])));
  const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 720 });
  const pen = canvas.getContext("2d");
  const [BOARD, LEFT, TOP] = [480, 700, 110];
  const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  let [side, tiles] = [0, []];

  function draw(moving, share = 0) {
    const pitch = BOARD / side;
    const corner = (cell) => [(cell % side) * pitch, Math.floor(cell / side) * pitch];
    pen.fillStyle = "#20242c";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    if (game.beside) pen.drawImage(game.beside, 10, 40);
    Object.assign(pen, { font: `${pitch / 2}px sans-serif`, textAlign: "center" });
    for (const [cell, tile] of tiles.entries()) {
      if (tile === 0) continue;
      const [from, to] = [corner(cell), corner(tile === moving ? tiles.indexOf(0) : cell)];
      const [x, y] = [LEFT, TOP].map(
        (edge, axis) => edge + from[axis] + share * (to[axis] - from[axis]),
      );
      if (image) {
        pen.drawImage(image, ...corner(tile - 1), pitch, pitch, x, y, pitch - 3, pitch - 3);
      } else {
        pen.fillStyle = tile === cell + 1 ? "#9d9" : "#eed";
        pen.fillRect(x, y, pitch - 4, pitch - 4);
        pen.fillStyle = "#222";
        pen.fillText(tile, x + pitch / 2, y + pitch * 0.66);
      }
      pen.fillStyle = "#d6a082";
      if (tile === game.covered) pen.fillRect(x + 8, y + 8, pitch - 16, pitch - 16);
    }
  }

  function swap(tile) {
    tiles = tiles.map((each) => (each === tile ? 0 : each || tile));
  }

  const game = {
    draw,
    show(text) {
      [side, tiles] = [text.split("/").length, text.split(/[ /]/).map(Number)];
      draw();
    },
    /** Slides each tile in a sixth of a second, and rests as long. */
    async slide(...moved) {
      for (const tile of moved) {
        for (const share of [0.25, 0.5, 0.75, 1]) {
          await sleep(40);
          draw(tile, share);
        }
        swap(tile);
        draw();
        game.movedAt = performance.now();
        await sleep(170);
      }
    },
    /** Makes moves that no frame shows. */
    skip(...moved) {
      moved.forEach(swap);
      draw();
    },
    /** Keeps a copy of the present game on the left of the screen. */
    duplicate() {
      game.beside = new OffscreenCanvas(BOARD, BOARD);
      game.beside.getContext("2d").drawImage(canvas, -LEFT, -TOP);
    },
    cover(tile) {
      game.covered = tile;
      draw();
    },
  };
  game.show(board);
  window.game = game;
  navigator.mediaDevices.getDisplayMedia = async () => {
    game.stream = canvas.captureStream();
    setTimeout(draw, 50);
    return game.stream;
  };
}

/** A film for Chromium's fake camera, as a Y4M file: a numbered 3x3 at an angle, in a hand that trembles. */
export async function filmForCamera(page, shots) {
  const [WIDTH, HEIGHT] = [640, 480];
  await page.setViewportSize({ width: WIDTH, height: HEIGHT });
  const parts = [Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\n`)];
  for (const [number, { board, frames }] of shots.entries()) {
    const tiles = board.split(/[ /]/).map((tile) => (tile === "0" ? "<i></i>" : `<b>${tile}</b>`));
    await page.setContent(`<style>
      body { margin: 0; background: #777; perspective: 600px; height: ${HEIGHT}px }
      div { position: absolute; left: ${170 + 5 * (number % 3)}px; top: ${80 + 4 * (number % 2)}px; display: grid;
        grid: repeat(3, 96px) / repeat(3, 96px); gap: 4px; padding: 10px; background: #222;
        transform: rotateX(24deg) rotateY(-14deg) rotate(${7 + (number % 2)}deg) }
      b { background: #eee; font: 700 56px/96px sans-serif; text-align: center }
    </style><div>${tiles.join("")}</div>`);
    const brightness = await page.evaluate(
      brightnessOf,
      (await page.screenshot()).toString("base64"),
    );
    const frame = [
      Buffer.from("FRAME\n"),
      Buffer.from(brightness, "latin1"),
      Buffer.alloc((WIDTH * HEIGHT) / 2, 128),
    ];
    parts.push(...Array(frames).fill(frame).flat());
  }
  return Buffer.concat(parts);
}

async function brightnessOf(png) {
  const image = await createImageBitmap(
    new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]),
  );
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const reds = pen
    .getImageData(0, 0, image.width, image.height)
    .data.filter((_, at) => at % 4 === 0);
  return Array.from(reds, (value) => String.fromCharCode(value)).join("");
}
