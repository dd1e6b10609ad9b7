// How the game follows the boards that are seen on a watched screen or camera.

import { expect, test } from "vitest";
import { play } from "../../www/core";
import { Follower } from "../../www/live/follower";
import { HARDEST, openApp } from "./harness";

const boardOf = (digits) => ({ width: 3, height: 3, tiles: [...digits].map(Number) });

/** Solved by the moves DDLUUL, and by no fewer. */
const REAL = boardOf("413726058");

function watching(first = REAL, goal = undefined) {
  const page = openApp(HARDEST);
  const follower = new Follower(page.app, goal);
  let time = 0;
  const take = (sight, milliseconds = 50) => {
    time += milliseconds;
    follower.take(sight, time);
    page.deliver();
  };
  const find = (board) => take({ kind: "found", reading: { board } });
  find(first);
  return {
    ...page,
    follower,
    take,
    find,
    see: (moves) => take({ kind: "clear", board: play(first, moves) }),
  };
}

test("the first steady board is solved, and unseen moves along the solution are caught up", () => {
  const { session, see, follower } = watching();
  expect(session.moves.value).toBe("DDLUUL");
  see("DDL");
  expect([session.timeline.value.at, follower.slipped.value]).toEqual([3, false]);
});

test("a wrong move is a slip until the next right one, and costs at most two moves", () => {
  const { session, see, follower } = watching();
  see("L");
  expect([session.moves.value.length, follower.slipped.value]).toEqual([8, true]);
  see("LR");
  expect(follower.slipped.value).toBe(false);
});

test("looking ahead on the page is left alone until the real board moves, and is no slip", () => {
  const { session, see, follower, tiles } = watching();
  session.step(3);
  see("");
  expect(session.timeline.value.at).toBe(3);
  see("D");
  expect([tiles(), session.moves.value.length, follower.slipped.value]).toEqual([
    "413026758",
    6,
    false,
  ]);
});

test("a board that is found again goes on with its game, and a far one begins another", () => {
  const { session, find } = watching();
  find(play(REAL, "DD"));
  expect([session.start.value.tiles, session.timeline.value.at]).toEqual([REAL.tiles, 2]);
  find(boardOf("647850321"));
  expect(session.status.value).toEqual({ kind: "shortest", length: 31 });
});

test("a move after the goal begins the next puzzle", () => {
  const { session, see } = watching(boardOf("123456708"));
  see("L");
  expect(session.status.value.kind).toBe("solved");
  see("LD");
  expect([session.start.value.tiles.join(""), session.moves.value]).toEqual(["123450786", "U"]);
});

test("the goal that was asked for is used, and an unsolvable board is still followed", () => {
  expect(watching(boardOf("283104765"), boardOf("123804765")).session.moves.value).toHaveLength(4);
  const { session, see, tiles } = watching(boardOf("283104765"));
  see("U");
  expect([session.status.value.kind, tiles()]).toEqual(["unsolvable", "283164705"]);
});

test("a hidden tile changes nothing, and is mentioned only if it lasts", () => {
  const { follower, take, tiles } = watching();
  take({ kind: "hidden" });
  expect(follower.seen.value).toBe("board");
  take({ kind: "hidden" }, 1000);
  expect([follower.seen.value, tiles()]).toEqual(["hidden", "413726058"]);
});

test("the page's own boards are the present one and those just before it", () => {
  const { follower, session } = watching();
  follower.ownBoards(0);
  session.step(1);
  expect(follower.ownBoards(100)).toHaveLength(2);
  expect(follower.ownBoards(5000)).toEqual([session.board.value]);
});

test("a long line is credited only to a player who had the time to follow it", () => {
  for (const [milliseconds, made] of [
    [100, 0],
    [5000, 31],
  ]) {
    const { session, take, find } = watching(boardOf("647850321"));
    take({ kind: "nothing" }, milliseconds);
    find(boardOf("123456780"));
    expect(session.timeline.value.at).toBe(made);
  }
});

test("a player who had left the line is not credited with it on reaching the goal", () => {
  const first = boardOf("647850321");
  const { session, see, take, find, follower } = watching(first);
  see(session.moves.value.startsWith("U") ? "D" : "U");
  expect(follower.slipped.value).toBe(true);
  take({ kind: "nothing" }, 5000);
  find(boardOf("123456780"));
  expect(session.timeline.value.at).toBe(0);
});
