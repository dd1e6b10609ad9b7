// Whatever the page writes, as a link or as text, must read back as the same game in every language.

import { afterAll, describe, expect, test } from "vitest";
import { canMove, goalNames, namedGoal, play, shuffle } from "../../www/core";
import { DraftEditor } from "../../www/entry/editor";
import { WRITERS } from "../../www/game/notations";
import { fragmentOf, timelineOf } from "../../www/game/timeline";
import { LANGUAGES, setLanguage } from "../../www/locales";
import { checkAnswer } from "../../www/study/answer";
import { openApp } from "./harness";

const SIZES = [
  [2, 2],
  [3, 2],
  [2, 3],
  [3, 3],
  [2, 8],
  [4, 4],
  [5, 3],
  [12, 12],
];
const BACK = { U: "D", D: "U", L: "R", R: "L" };

/** Solved games of each size and goal, with as many moves as a board has cells among their lengths. */
function* games() {
  let seed = 1;
  const chance = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  for (const [width, height] of SIZES) {
    const named = goalNames().map((name) => namedGoal(name, width, height));
    const cells = width * height;
    for (const goal of [...named, shuffle(named[0], seed)]) {
      for (const length of [1, 2, 3, cells - 1, cells, 2 * cells, 40]) {
        let [start, moves] = [goal, ""];
        while (moves.length < length) {
          const legal = [..."UDLR"].filter((way) => canMove(start, way) && way !== moves[0]);
          const way = legal[chance(legal.length)];
          [start, moves] = [play(start, way), BACK[way] + moves];
        }
        yield { start, goal, metric: "single", moves, at: 0 };
      }
    }
  }
}

async function pasted(text) {
  const editor = new DraftEditor(openApp().app);
  await editor.take(text);
  const { start, goal, metric, opening } = editor.entered.value;
  return { start, goal, metric, moves: opening.moves, at: opening.at };
}

const rowsOf = ({ width, tiles }) =>
  tiles.map((tile, cell) => tile + ((cell + 1) % width ? " " : "\n")).join("");

test("a link reads back as the same game", async () => {
  for (const whole of games()) {
    const game = { ...whole, at: whole.moves.length >> 1 };
    expect(await pasted(`https://example.org/slidepath/${fragmentOf(game)}`)).toEqual(game);
  }
});

describe.each(LANGUAGES)("in %s", (language) => {
  afterAll(() => setLanguage("en"));

  test.each(Object.keys(WRITERS))(
    "a solution copied as %s is the same answer",
    async (notation) => {
      await setLanguage(language);
      for (const game of games()) {
        const text = WRITERS[notation](timelineOf(game), Infinity);
        const { status, moves } = checkAnswer(game, text, "either");
        expect
          .soft({ status, moves }, `${text} on ${fragmentOf(game)}`)
          .toEqual({ status: "solves", moves: game.moves });
      }
    },
  );

  test.each(Object.keys(WRITERS))(
    "%s under a board and its goal are the same game",
    async (notation) => {
      await setLanguage(language);
      for (const game of games()) {
        const moves = WRITERS[notation](timelineOf(game), Infinity);
        const text = `Start:\n${rowsOf(game.start)}Goal:\n${rowsOf(game.goal)}Moves: ${moves}`;
        expect(await pasted(text), text).toEqual({
          ...game,
          at: game.moves.length,
        });
      }
    },
  );
});
