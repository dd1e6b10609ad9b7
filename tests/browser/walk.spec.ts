// A seeded random walk through the real page, whose claims are checked against a plain search.

import { button, chooseSize, expect, readBoard, test, verdict } from "./page";

const SEED = 1_000_003;
const STEPS = 80;
const SIZES = [
  [2, 2],
  [3, 2],
  [2, 4],
  [3, 3],
];

const tables = new Map();

/** By a plain search that shares nothing with the page. The goal has its blank last. */
function distanceOf(board) {
  const width = board.split("/")[0].split(" ").length;
  const tiles = board.replace(/\D/g, "");
  const shape = `${width}:${tiles.length}`;
  if (!tables.has(shape)) {
    const table = new Map([[`${"12345678".slice(0, tiles.length - 1)}0`, 0]]);
    for (const [state, distance] of table) {
      const blank = state.indexOf("0");
      const beside = [
        blank % width > 0 && blank - 1,
        (blank + 1) % width > 0 && blank + 1,
        blank - width,
        blank + width,
      ];
      for (const tile of beside.map((cell) => state[cell]).filter(Boolean)) {
        const next = state.replace("0", "_").replace(tile, "0").replace("_", tile);
        if (!table.has(next)) table.set(next, distance + 1);
      }
    }
    tables.set(shape, table);
  }
  return tables.get(shape).get(tiles);
}

/** What the page claims, read at one instant. */
function claims() {
  const slider = document.querySelector("input[type=range]");
  return {
    verdict: document.querySelector("[role=status]").textContent,
    ahead: slider && slider.max - slider.value,
    left: [...document.querySelectorAll("strong")]
      .map(({ textContent }) => textContent.match(/^(\d+) moves? to go$/)?.[1])
      .find(Boolean),
  };
}

/** Returns whether the page showed the moves left. */
async function expectTruth(page, board) {
  const distance = distanceOf(board);
  const { verdict, ahead, left } = await page.evaluate(claims);
  expect(verdict.includes("cannot be solved"), verdict).toBe(distance === undefined);
  expect(verdict.startsWith("Solved"), verdict).toBe(distance === 0);
  if (/^\d+ moves? · shortest/.test(verdict)) expect(ahead).toBe(distance);
  if (left !== undefined) expect(Number(left)).toBe(distance);
  return left !== undefined;
}

test("a random walk never throws, answers for another board, or loses the game", async ({
  page,
}) => {
  test.slow();
  let state = SEED;
  const pick = (choices) => {
    state = (state * 48271) % 2147483647;
    return choices[state % choices.length];
  };
  // A control is on show only when it can do something, so the walk counts those that it found.
  const pressed = new Set();
  const pressIfOffered = (name) => async () => {
    const offered = page.getByRole("button", { name, exact: true, disabled: false });
    const wasThere = await offered.evaluateAll((found) => {
      found[0]?.click();
      return found.length > 0;
    });
    if (wasThere) pressed.add(name);
  };
  let showedMovesLeft = false;
  /** The board as it was left in each earlier entry of the history. */
  let earlier = [];
  let board = "";
  const expectShown = (expected) => expect.poll(() => readBoard(page)).toBe(expected);

  const move = () => page.keyboard.press(pick(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]));
  const actions = {
    move,
    moveAgain: move,
    solve: pressIfOffered("Solve"),
    hint: pressIfOffered("Hint"),
    next: pressIfOffered("Next move"),
    undo: () => page.keyboard.press("ControlOrMeta+z"),
    async shuffle() {
      earlier.push(board);
      await button(page, "Shuffle").click();
    },
    async resize() {
      // Each side that changes adds an entry, with a board that the walk never sees.
      earlier = [];
      await chooseSize(page, ...pick(SIZES));
    },
    async enter() {
      const text = pick(["1 2/0 3", "2 1/3 0", "4 1 2/5 0 3", "8 6 7/2 5 4/3 0 1"]);
      earlier.push(board);
      await button(page, "Enter my puzzle").click();
      await page.getByRole("textbox").fill(text);
      await button(page, "Use this board").click();
      await expectShown(text);
    },
    async back() {
      if (earlier.length === 0) return;
      await page.goBack();
      await expectShown(earlier.pop());
    },
    async reload() {
      await page.reload();
      await expectShown(board);
    },
  };

  await page.addInitScript((seed) => {
    localStorage.setItem("slidepath.settings", '{"version":1,"readOut":true}');
    let state = seed;
    Math.random = () => {
      state = (state * 48271) % 2147483647;
      return state / 2147483647;
    };
  }, SEED);
  await page.goto("./");
  await verdict(page).waitFor();
  board = await readBoard(page);
  for (let step = 0; step < STEPS; step++) {
    const name = pick(Object.keys(actions));
    await test.step(`${step}: ${name}`, async () => {
      await actions[name]();
      board = await readBoard(page);
      if (await expectTruth(page, board)) showedMovesLeft = true;
    });
  }
  expect([...pressed].sort()).toEqual(["Hint", "Next move", "Solve"]);
  expect(showedMovesLeft).toBe(true);
});
