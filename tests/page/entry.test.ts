import { expect, test } from "vitest";
import {
  erased,
  placed,
  withBytes,
  withDigit,
  withNumberEnded,
  withText,
} from "../../www/entry/board-input";
import { DraftEditor } from "../../www/entry/editor";
import { HARDEST, openApp } from "./harness";

function entering(link = HARDEST) {
  const page = openApp(link);
  const editor = new DraftEditor(page.app.entry);
  page.app.entry.begin();
  return {
    ...page,
    editor,
    input: () => editor.draft.board,
    cells: () => editor.draft.board.cells.map((tile) => tile ?? ".").join(" "),
    place: (...tiles) => {
      for (const tile of tiles) editor.edit((input) => placed(input, tile));
    },
    paste: (text) => editor.edit((input) => withText(input, text)),
  };
}

test("the last cell fills itself, and the game changes only on accepting", () => {
  const { editor, place, cells, tiles } = entering();
  place(1, 2, 3, 4, 5, 6, 0);
  expect(editor.game).toBeUndefined();
  place(7);
  expect(cells()).toBe("1 2 3 4 5 6 0 7 8");
  expect(tiles()).toBe("867254301");
  editor.accept();
  expect(tiles()).toBe("123456078");
});

test("a cell can be replaced, swapped or erased, and no tile is placed twice", () => {
  const { editor, place, cells, input } = entering();
  place(1, 2, 3, 2);
  expect(input().refused).toBe(2);
  editor.tap(0);
  place(8);
  editor.tap(1);
  place(3);
  expect(cells()).toBe("8 3 2 . . . . . .");
  editor.edit(erased);
  place(1, 2, 4, 5, 6, 7);
  editor.tap(0);
  editor.tap(8);
  expect(cells()).toBe("0 3 1 2 4 5 6 7 8");
});

test("a typed number waits only while another digit could follow", () => {
  const { editor, cells, input } = entering();
  editor.resize({ width: 4, height: 3 });
  for (const key of "101 2 0 17")
    editor.edit((now) => (key === " " ? withNumberEnded(now) : withDigit(now, key)));
  expect(cells()).toBe("10 1 2 0 . . . . . . . .");
  expect(input().refused).toBe(17);
});

test("bad text blocks the board but keeps what was tapped in", () => {
  const { editor, place, paste, cells, input } = entering();
  place(1, 2, 3, 4, 5, 6, 0, 7);
  paste("1 5 3/4 5 6/7 8 0");
  expect(input().reading.cause.message).toContain("5 appears twice");
  expect(editor.game).toBeUndefined();
  paste("");
  expect(cells()).toBe("1 2 3 4 5 6 0 7 8");
  expect(editor.game).toBeDefined();
});

test("a flat list with two shapes waits for a choice, unless one is the size in hand", () => {
  const { editor, paste, input } = entering();
  paste("1 2 3 4 0 5");
  expect(input().reading.sizes).toHaveLength(2);
  editor.edit((now) => withBytes(now, now.reading.bytes, { width: 2, height: 3 }));
  paste("1 2 3 4 5 0");
  expect(editor.game.start).toEqual({ width: 2, height: 3, tiles: [1, 2, 3, 4, 5, 0] });
});

test("a file is read in its own encoding, and one that is too long is refused whole", async () => {
  const { editor, cells, input } = entering();
  await editor.take(new Blob([Buffer.from("\ufeff1\t2\r\n0\t3\r\n", "utf16le")]));
  expect(cells()).toBe("1 2 0 3");
  await editor.take(new Blob(["3 2/1 0\n".repeat(300_000)]));
  expect(input().reading).toEqual({ kind: "too-long" });
  expect(cells()).toBe("1 2 0 3");
});

test("a pasted link brings its goal and moves", () => {
  const { editor, paste } = entering();
  paste("https://example.org/#board=2,8,3/1,0,4/7,6,5&goal=spiral&moves=DRUL&at=1");
  expect(editor.game).toMatchObject({
    goal: { tiles: [1, 2, 3, 8, 0, 4, 7, 6, 5] },
    moves: "DRUL",
    at: 1,
  });
});

test("a goal is set by one tap on its blank, or tile by tile", () => {
  const { editor, paste, place } = entering();
  paste("8 6 7/2 5 4/3 0 1");
  editor.showGoal();
  editor.tap(4);
  expect(editor.game.goal.tiles).toEqual([1, 2, 3, 4, 0, 5, 6, 7, 8]);
  editor.clearGoal();
  expect(editor.game).toBeUndefined();
  place(8, 7, 6, 5, 4, 3, 2, 1);
  expect(editor.game.goal.tiles).toEqual([8, 7, 6, 5, 4, 3, 2, 1, 0]);
});

test("a corrected board is solved at once", () => {
  const { app, session, solve, deliver } = openApp(HARDEST);
  solve();
  app.entry.correct();
  const editor = new DraftEditor(app.entry);
  editor.tap(7);
  editor.tap(4);
  editor.accept();
  deliver();
  expect(session.status.value).toEqual({ kind: "shortest", length: 30 });
});

test("with runs joined, a step is a whole run either way", () => {
  const { app, session } = openApp("#board=0,2,3/1,5,6/4,7,8&moves=U2L2");
  app.game.settings.update({ joinRuns: true });
  expect(session.upcoming.value).toEqual([
    { tiles: [1, 4], direction: "U" },
    { tiles: [7, 8], direction: "L" },
  ]);
  const cursors = [1, 1, 1, -1, -1, -1].map((way) => {
    session.stride(way);
    return session.timeline.value.at;
  });
  expect(cursors).toEqual([2, 4, 4, 2, 0, 0]);
});

test("a goal with two tiles exchanged ends with its puzzle, and a goal of one's own does not", () => {
  const { app, session } = openApp("#board=1,2,3/4,5,6/8,7,0");
  app.game.repair.solveFor(app.game.repair.diagnosis.value.exchangedGoal);
  app.game.shuffle();
  expect(app.game.goalName()).toBe("blank-last");
  app.game.openLink("#board=1,2/0,3&goal=3,0/1,2");
  app.game.shuffle();
  expect(session.goal.value.tiles).toEqual([3, 0, 1, 2]);
});
