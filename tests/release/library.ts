// The tests of the installed npm package's functions and types. npm.test.ts runs them.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, createServer, preview } from "vite";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { attempt, CHECKOUT, HARDEST, run } from "./outside";
import { eventually, textOf } from "./tab";

/** The tiles in reverse, which is far too hard to prove shortest. */
const ENDLESS = Array.from({ length: 49 }, (_, cell) => 48 - cell).join(" ");

const FIFTEEN = "2 5 13 12/1 0 3 15/9 7 14 6/10 11 8 4";

const QUESTIONS = [
  [HARDEST, {}],
  ["1 2/3 0", {}],
  ["2 8 3 1 x 4 7 6 5", { goal: "spiral" }],
  ["1 2 3 0 4 5", { size: "2x3", goal: "1 2 0 3 4 5" }],
  ["8 6 7/2 5 4/3 0 1", { metric: "multi" }],
  ["#board=2,8,3/1,0,4/7,6,5&goal=spiral", {}],
  [ENDLESS, { timeLimit: 0 }],
  ["1 2 3/4 5 6/8 7 0", {}],
  ["1 2 3/4 5 6/5 8 0", {}],
  ["1 2 3/4 5 0", { goal: "1 2/3 0" }],
];

async function commandsAnswer([board, options]) {
  const flag = (name) => (name === "timeLimit" ? "time-limit" : name);
  const flags = Object.entries({ board, ...options }).map(
    ([key, value]) => `--${flag(key)}=${value}`,
  );
  const { out } = await attempt(CHECKOUT, ["target/debug/slidepath", "solve", "--json", ...flags]);
  return JSON.parse(out);
}

/** Tests `solve` in a project where the package is installed. */
export function testLibrary(project, open) {
  /** Runs a function's body in a Node process of its own, which must then end by itself. */
  async function inNode(body) {
    const script = `
      import * as slidepath from "slidepath";
      const { solve } = slidepath;
      const [HARDEST, FIFTEEN, ENDLESS] = ${JSON.stringify([HARDEST, FIFTEEN, ENDLESS])};
      console.log(JSON.stringify(await (async () => { ${body} })()));`;
    const { out, err } = await attempt(project, ["node", "--input-type=module", "-e", script]);
    expect(err).toBe("");
    return JSON.parse(out);
  }

  let answers = [];
  beforeAll(async () => {
    await run(CHECKOUT, ["cargo", "build"]);
    answers = await Promise.all(QUESTIONS.map(commandsAnswer));
  });

  test("solve answers as the command does", async () => {
    const asked = `${JSON.stringify(QUESTIONS)}.map((question) => solve(...question))`;
    expect(await inNode("return Object.keys(slidepath)")).toEqual([
      "check",
      "hint",
      "scramble",
      "solve",
    ]);
    expect(await inNode(`return Promise.all(${asked})`)).toStrictEqual(answers);
    expect(new Set(answers.map(({ status }) => status)).size).toBe(3);
  });

  test("its types hold for the command's answers, and for a user's code", async () => {
    const literals = `export const answers: Answer[] = ${JSON.stringify(answers)};`;
    writeFileSync(
      join(project, "answers.ts"),
      `import type { Answer } from "slidepath"; ${literals}`,
    );
    const tsc = [join(CHECKOUT, "node_modules/.bin/tsc"), "--strict", "main.ts", "answers.ts"];
    await run(project, [...tsc, "--module", "preserve", "--noEmit"]);
    await run(project, [...tsc, "--module", "nodenext", "--outDir", "out"]);
    expect(await run(project, ["node", "out/main.js"])).toBe("31 true\n");
  });

  test("bad text is invalid, and a value of the wrong type is rejected", async () => {
    const faults = await inNode(`
      const questions = [
        [""], ["1 2/3 0\\n\\n1 2/0 3"], ["1 ".repeat(40_000)], [HARDEST, { size: "33x2" }],
        [HARDEST, { goal: "snake" }], [HARDEST, { timeLimit: -1 }], [HARDEST, { timeLimit: NaN }],
        [1230], [HARDEST, { size: 3 }],
      ];
      return Promise.all(questions.map((each) => solve(...each).then((a) => a.error, String)));`);
    expect(faults).toEqual([
      "line 1: there is no board",
      "line 3: there is more than one board",
      "line 1: the text of a board is past the limit of 64 KiB",
      "size: 33x2 is past the limit: sides go from 2 to 32",
      "goal: “snake” is not a goal: use blank-last, blank-first, spiral or a board",
      "timeLimit: give a number of seconds, 0 or more",
      "timeLimit: give a number of seconds, 0 or more",
      "TypeError: board must be a string or an array",
      "TypeError: size must be a string",
    ]);
  });

  test("a game can deal a level, follow hints to the goal, and check those moves", async () => {
    const { verdict, seen, again, level } = await inNode(`
      const { scramble, hint, check } = slidepath;
      const options = { size: 4, distance: 24, seed: 3 };
      const [level, again] = [await scramble(options), await scramble(options)];
      const [board, moves, seen] = [Uint8Array.from(level.board), [], []];
      for (let advice = await hint(board); advice.tile; advice = await hint(board)) {
        const [from, to] = [board.indexOf(advice.tile), board.indexOf(0)];
        [board[from], board[to]] = [0, advice.tile];
        moves.push(advice.tile);
      }
      const verdict = await check(level, moves, { onProgress: (now) => seen.push(now) });
      return { verdict, seen, again, level };`);
    expect(again).toEqual(level);
    expect(verdict).toMatchObject({ status: "solves", length: 24, optimal: 24, wasted: [] });
    expect(seen.at(-1)).toEqual({ length: 24, lower_bound: 24 });
  });

  test("the other functions refuse bad input, and can be aborted", async () => {
    const outcome = await inNode(`
      const { scramble, hint, check } = slidepath;
      const endless = { timeLimit: Infinity, signal: AbortSignal.timeout(200) };
      const keepAlive = setTimeout(() => {}, 60_000);
      const calls = [
        scramble({ distance: 32 }), scramble({ distance: -1 }), scramble({ seed: 0.5 }),
        scramble({ size: 7, timeLimit: 0 }), scramble({ goal: "1 2 3/4 = 5/6 7 0" }),
        hint([[2, 1], [3, 0]]), check(HARDEST, "hello"), check("2 1/3 0", "unsolvable"),
        scramble({ size: 4, distance: 80, ...endless }), hint(ENDLESS, endless),
        check(ENDLESS, "l", endless),
      ];
      const ends = calls.map((call) => call.then(({ status }) => status, ({ name }) => name));
      return Promise.all(ends).finally(() => clearTimeout(keepAlive));`);
    expect(outcome.join(" ")).toBe(
      "invalid invalid TypeError scrambled invalid unsolvable invalid unsolvable TimeoutError TimeoutError TimeoutError",
    );
  });

  test("progress only improves, and ends at the answer", async () => {
    const { seen, answer } = await inNode(`
      const seen = [];
      return { seen, answer: await solve(FIFTEEN, { onProgress: (now) => seen.push(now) }) };`);
    const gaps = seen.map(({ length, lower_bound }) => length - lower_bound);
    expect(gaps).toEqual([...new Set(gaps)].sort((a, b) => b - a));
    expect(answer.shortest).toBe(true);
    expect(seen.at(-1)).toEqual({ length: answer.length, lower_bound: answer.length });
  });

  test("timers and other boards go on beside an endless search, until it is aborted", async () => {
    const outcome = await inNode(`
      const controller = new AbortController();
      const endless = () => solve(ENDLESS, { timeLimit: Infinity, signal: controller.signal });
      const searches = [endless()];
      const { length } = await solve(HARDEST);
      const { shortest } = await solve(ENDLESS, { timeLimit: 0.05 });
      searches.push(...Array.from({ length: 50 }, endless));
      setTimeout(() => controller.abort("enough"), 50);
      const reasons = await Promise.all(searches.map((search) => search.catch(String)));
      return [length, shortest, ...new Set(reasons), await endless().catch(String)];`);
    expect(outcome).toEqual([31, false, "enough", "enough"]);
  });

  test("onProgress may abort or throw, and later searches are unharmed", async () => {
    const outcome = await inNode(`
      const controller = new AbortController();
      const ask = (options) => solve(ENDLESS, { timeLimit: Infinity, ...options }).catch(String);
      return [
        await ask({ signal: controller.signal, onProgress: () => controller.abort("enough") }),
        await ask({ onProgress() { throw new Error("mine"); } }),
        (await solve(HARDEST)).length,
      ];`);
    expect(outcome).toEqual(["enough", "Error: mine", 31]);
  });

  const loopback = { host: "127.0.0.1", port: 0 };
  const vite = { root: project, configFile: false, logLevel: "warn", preview: loopback };
  test.each([
    ["dev server", async () => (await createServer({ ...vite, server: loopback })).listen()],
    ["build", () => build(vite).then(() => preview(vite))],
  ])("works in a page from Vite's %s", async (_, start) => {
    const server = await start();
    onTestFinished(() => server.close());
    const page = await open(server.resolvedUrls.local[0]);
    await eventually(() => textOf(page, "output")).toBe("31 true");
  });
}
