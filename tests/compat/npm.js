// The npm package at 7cb3937, in plain Node. It needs the package built. See README.md before editing.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { solve } from "slidepath";

const HARDEST = "8 6 7/2 5 4/3 0 1";
/** Board 79 of Korf (1985), which is 42 moves from the blank-first goal. */
const KORF_79 = "0 1 9 7/11 13 5 3/14 12 4 2/8 6 10 15";

const blankFirst = (cells) => [...Array(cells).keys()];
const blankLast = (cells) => [...blankFirst(cells).slice(1), 0];
/** A 7x7 that is too far from its goal for a proof. */
const LARGE = blankFirst(49).join(" ");

/** Other fields are allowed, since later releases may add some. */
function assertFields(object, fields) {
  assert.deepEqual(object, { ...object, ...fields });
}

/** Replays a solved answer, and requires its three lists of moves to agree. */
function assertReaches(answer, goal) {
  assert.equal(answer.status, "solved");
  const { width, length, lower_bound } = answer;
  const board = [...answer.board];
  const letters = answer.tiles.map((tile) => {
    const [blank, cell] = [board.indexOf(0), board.indexOf(tile)];
    assert.ok(Math.abs((blank % width) - (cell % width)) <= 1);
    [board[blank], board[cell]] = [tile, 0];
    return { [-width]: "uD", [width]: "dU", [-1]: "lR", 1: "rL" }[cell - blank];
  });
  assert.deepEqual(board, goal);
  assert.equal(answer.blank_moves, letters.map(([blank]) => blank).join(""));
  const expand = (_, letter, count) => letter.repeat(count || 1);
  const tileMoves = answer.tile_moves.replace(/([UDLR])(\d*) ?/g, expand);
  assert.equal(tileMoves, letters.map(([, tile]) => tile).join(""));
  assert.ok(lower_bound <= length);
  assertFields(answer, { length: letters.length, shortest: lower_bound === length });
}

test("solve gives the command line's three kinds of answer", async () => {
  assertFields(await solve("1 2 3/4 5 6/0 7 8"), {
    status: "solved",
    width: 3,
    height: 3,
    board: [1, 2, 3, 4, 5, 6, 0, 7, 8],
    length: 2,
    shortest: true,
    lower_bound: 2,
    blank_moves: "rr",
    tile_moves: "L2",
    tiles: [7, 8],
  });

  const unsolvable = await solve("2 1/3 0");
  assertFields(unsolvable, { status: "unsolvable", width: 2, height: 2, board: [2, 1, 3, 0] });
  assert.match(unsolvable.reason, /\S/);

  for (const [board, options] of [
    [""],
    ["1 2/2 0"],
    [HARDEST, { size: "big" }],
    [HARDEST, { goal: "no-such-goal" }],
    [HARDEST, { timeLimit: -1 }],
    [HARDEST, { timeLimit: NaN }],
  ]) {
    const invalid = await solve(board, options);
    assert.equal(invalid.status, "invalid");
    assert.match(invalid.error, /\S/);
  }
});

test("solve takes sizes, goals and links, in calls made all at once", async () => {
  const spiral = [1, 2, 3, 8, 0, 4, 7, 6, 5];
  const cases = [
    [HARDEST, { size: undefined, goal: undefined, timeLimit: undefined }, blankLast(9), 31],
    ["1 2 3 0 5 4", { size: "2x3", goal: "blank-last" }, blankLast(6), 1],
    ["1 2 0/3 4 5", { goal: "blank-first" }, blankFirst(6), 2],
    ["2 8 3/1 0 4/7 6 5", { goal: "spiral" }, spiral, 4],
    ["0 1/3 2", { goal: "3 1/2 0" }, [3, 1, 2, 0], 2],
    ["https://example.org/#board=2,8,3/1,0,4/7,6,5&goal=spiral&moves=DRUL&at=1", {}, spiral, 4],
  ];
  const check = async ([board, options, goal, length]) => {
    const answer = await solve(board, options);
    assertReaches(answer, goal);
    assertFields(answer, { length, shortest: true });
  };
  await Promise.all(cases.map(check));
});

test("progress only improves, and ends at the answer", async () => {
  const reports = [];
  const onProgress = (progress) => reports.push(progress);
  const answer = await solve(KORF_79, { goal: "blank-first", timeLimit: Infinity, onProgress });
  assertReaches(answer, blankFirst(16));
  assertFields(answer, { length: 42, shortest: true });
  assertFields(reports.at(-1), { length: 42, lower_bound: 42 });
  for (const [index, later] of reports.slice(1).entries()) {
    const earlier = reports[index];
    assert.ok(later.length <= earlier.length && later.lower_bound >= earlier.lower_bound);
  }
});

test("a time limit of 0 takes the first answer", async () => {
  const answer = await solve(LARGE, { timeLimit: 0 });
  assertReaches(answer, blankLast(49));
  assert.equal(answer.shortest, false);
});

test("solve rejects on an abort, a wrong type, or what onProgress throws", async () => {
  const reason = new Error("enough");
  const isReason = (error) => error === reason;
  await assert.rejects(solve(HARDEST, { signal: AbortSignal.abort(reason) }), isReason);

  // The timer fires only if the search returns to the event loop.
  const controller = new AbortController();
  const abortSoon = () => setTimeout(() => controller.abort(reason));
  const endless = { timeLimit: Infinity, signal: controller.signal, onProgress: abortSoon };
  await assert.rejects(solve(LARGE, endless), isReason);

  const onProgress = () => {
    throw reason;
  };
  await assert.rejects(solve(HARDEST, { onProgress }), isReason);

  await assert.rejects(solve(7), TypeError);
  for (const options of [{ size: 3 }, { goal: 3 }, { timeLimit: "3" }, { onProgress: 3 }]) {
    await assert.rejects(solve(HARDEST, options), TypeError);
  }
  assertFields(await solve(HARDEST), { length: 31 });
});

const MANIFEST = new URL("../../package.json", import.meta.url);
const { bin } = JSON.parse(readFileSync(MANIFEST, "utf8"));
const WEB = fileURLToPath(new URL(bin["slidepath-web"], MANIFEST));

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return String(port);
}

/** Runs `slidepath-web`, requires the page at the address that it prints, and gives the port. */
async function servedPort(args, PORT) {
  const server = spawn(process.execPath, [WEB, ...args], { env: { ...process.env, PORT } });
  try {
    for await (const line of createInterface(server.stdout)) {
      const [address, port] = line.match(/http:\/\/127\.0\.0\.1:(\d+)\//) ?? [];
      if (!address) continue;
      const response = await fetch(address);
      assert.match(response.headers.get("content-type"), /^text\/html/);
      assert.match(await response.text(), /<title>Slidepath/);
      return port;
    }
    assert.fail("it printed no address");
  } finally {
    server.kill();
  }
}

test("slidepath-web serves the page at --port, or else PORT, or else from 4173", async () => {
  for (const flag of ["--port", "-p"]) {
    const port = await freePort();
    assert.equal(await servedPort([flag, port], "0"), port);
  }
  const port = await freePort();
  assert.equal(await servedPort([], port), port);
  assert.ok(Number(await servedPort(["--port", "0"])) > 0);
  const usual = Number(await servedPort([]));
  assert.ok(usual >= 4173 && usual < 4273);
});

test("slidepath-web gives help, and exits with 2 on a bad argument", () => {
  const run = (...args) =>
    spawnSync(process.execPath, [WEB, ...args], { encoding: "utf8", timeout: 60_000 });
  for (const { status, stdout } of [run("--help"), run("-h")]) {
    assert.equal(status, 0);
    assert.match(stdout, /--port/);
  }
  for (const { status, stderr } of [run("--port", "65536"), run("--no-such-flag")]) {
    assert.equal(status, 2);
    assert.match(stderr, /\S/);
  }
});
