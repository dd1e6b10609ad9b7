// How a pasted text becomes a draft: its start, its goal, its moves and its doubts.

import { expect, test } from "vitest";
import { exchanged, withGoal } from "../../www/entry/roles";
import { draftFromStored } from "../../www/entry/stored";
import { rolesIn, textOf } from "../../www/entry/text-input";
import { preferredGoal } from "../../www/game/goals";
import english from "../../www/locales/en/entry";
import { question, reason } from "../../www/locales/zh/faults";
import { isImage } from "../../www/pictures/header";
import { withEntry } from "./entering";
import { HARDEST, openApp } from "./harness";

const START = "2 8 3\n1 0 4\n7 6 5\n";
const SPIRAL = "1 2 3\n8 0 4\n7 6 5\n";
const NEAR = "1 2 3\n4 5 6\n0 7 8\n";

function pasting(text, link = HARDEST) {
  const page = withEntry(openApp(link));
  const { editor, paste } = page;
  const choose = (change) =>
    page.act("choose-roles", { roles: change(rolesIn(textOf(editor.draft))) });
  page.app.enter();
  paste(text);
  return {
    ...page,
    read: () => textOf(editor.draft),
    answer: (isGoal) => choose((roles) => withGoal(roles, isGoal ? 1 : undefined)),
    choose,
    reload: () => page.app.setDraft(draftFromStored(JSON.parse(JSON.stringify(editor.draft)), 3)),
    /** The start, the goal and any moves. */
    puzzle: () => {
      const { start, goal, opening } = editor.entered.value;
      return `${start.tiles.join("")} ${goal.tiles.join("")} ${opening.moves ?? ""}`.trim();
    },
  };
}

test.each([`Start:\n${START}Goal:\n${SPIRAL}`, `目标状态\n${SPIRAL}初始状态\n${START}`])(
  "a labelled goal is taken, and ends with its puzzle: %j",
  (text) => {
    const { app, editor, paste, puzzle, reload } = pasting(text);
    reload();
    expect(puzzle()).toBe("283104765 123804765");
    paste(NEAR);
    expect(puzzle()).toBe("123456078 123456780");
    paste(text);
    editor.accept();
    expect(preferredGoal(app.game.settings, { width: 3, height: 3 }).tiles.at(-1)).toBe(0);
  },
);

test("a whole puzzle pasted while the goal is in view replaces both boards", () => {
  const { editor, paste, puzzle } = pasting(NEAR);
  editor.dispatch({ kind: "show-goal" });
  paste(`Start:\n${START}Goal:\n${SPIRAL}`);
  expect(puzzle()).toBe("283104765 123804765");
  expect(editor.draft.step).toBe("board");
});

test("the second of two boards is the goal only while the user says so", () => {
  const { answer, paste, puzzle, read, reload } = pasting(`${START}\n${SPIRAL}`);
  expect(puzzle()).toBe("283104765 123456780");
  answer(true);
  reload();
  expect(puzzle()).toBe("283104765 123804765");
  expect(read().pickedGoal).toBe(1);
  answer(false);
  expect(puzzle()).toBe("283104765 123456780");
  answer(true);
  paste(`${NEAR}\n${START}`);
  expect(puzzle()).toBe("123456078 123456780");
});

test.each([
  `${START}\n1 2\n0 3`,
  `${START}\n${SPIRAL}\n${NEAR}`,
  `Start:\n${START}Goal:\n${SPIRAL}`,
])("no roles are offered for %j", (text) => expect(rolesIn(pasting(text).read())).toBeUndefined());

const BACKWARDS_REPORT = `It should be\n${SPIRAL}but I end up with\n${START}`;

test("boards in prose are a question, whose answer can be changed and survives a reload", () => {
  const { choose, puzzle, read, reload } = pasting(BACKWARDS_REPORT);
  expect(read().doubt).toEqual({ kind: "Roles", boards: 2 });
  expect(puzzle()).toBe("283104765 123804765");
  choose(exchanged);
  reload();
  expect(read().doubt.kind).toBe("Roles");
  expect(puzzle()).toBe("123804765 283104765");
  choose((roles) => withGoal(roles, undefined));
  expect(puzzle()).toBe("123804765 123456780");
});

test("of a goal from the Goal tab and one in the chooser, the later applies", () => {
  const { choose, chooseGoal, puzzle } = pasting(BACKWARDS_REPORT);
  chooseGoal("blank-first");
  expect(puzzle()).toBe("283104765 012345678");
  choose((roles) => withGoal(roles, 0));
  expect(puzzle()).toBe("283104765 123804765");
  choose((roles) => withGoal(roles, undefined));
  expect(puzzle()).toBe("283104765 012345678");
});

test.each([
  "#board=1,2,3/4,5,6/0,7,8&metric=multi",
  '{"board":[1,2,3,4,5,6,0,7,8],"metric":"multi"}',
])("the metric of %s outlasts another goal and a correction", (text) => {
  const { editor, reload } = pasting(text);
  editor.dispatch({ kind: "choose-goal", name: "spiral" });
  editor.dispatch({ kind: "tap", cell: 0 });
  editor.dispatch({ kind: "tap", cell: 1 });
  reload();
  expect(editor.entered.value.metric).toBe("multi");
});

test("in a batch, only the guessed boards carry a doubt", () => {
  const { read } = pasting(`${START}\n1 2 3\n4 6\n7 5 8\n\n${NEAR}\n1 2\n4 5 6\n7 8 3\n`);
  const doubts = read().boards.map(({ doubt }) => doubt?.kind);
  expect(doubts).toEqual([undefined, "ShortRow", undefined, "Unspecified"]);
});

test("a draft from before the chooser keeps its second board as the goal, and its warning", () => {
  const { app, editor, read } = pasting(`${START}\n${SPIRAL}`);
  const [first, second] = read().boards.map(({ board }) => board);
  const warning = { message: "row 2 is short", assumption: { kind: "ClosedGap", row: 2 } };
  const boards = [{ board: first, warning }, { board: second }];
  const reading = { kind: "read", boards, count: 2, picked: 0, secondIsGoal: true };
  const { board } = editor.draft;
  const stored = {
    board: { ...board, reading },
    goal: { ...board, cells: second.tiles },
    goalOrigin: "puzzle",
    step: "board",
  };
  app.setDraft(draftFromStored(stored, 2));
  expect(rolesIn(read())).toMatchObject({ start: 0, goal: 1 });
  expect(read().doubt).toEqual({ kind: "ShortRow", row: 2 });
});

test.each([1_000, 3_000_000])(
  "a binary file of %i bytes is refused, and the draft stays",
  async (size) => {
    const { app, editor, puzzle } = pasting(NEAR);
    await editor.take(new Blob([START, Uint8Array.from({ length: size }, (_, at) => at * 37)]));
    expect(app.game.notices.current.value).toEqual({ kind: "binary-file" });
    expect(puzzle()).toBe("123456078 123456780");
  },
);

test("a file in big-endian UTF-16 is read", async () => {
  const { editor, puzzle } = pasting("");
  await editor.take(new Blob([Buffer.from(`\ufeff${NEAR}`, "utf16le").swap16()]));
  expect(puzzle()).toBe("123456078 123456780");
});

test("a doubt that gets no guess is worded in Chinese, with its remedy", () => {
  const { editor } = pasting("#board=1,2,3/4,6/7,5,8");
  expect(reason(editor.draft.board.failure.cause)).toMatch(/第 2 行少一格.*写成 0/);
});

test("any board of a file can be picked, before or after a reload", async () => {
  const { editor, puzzle, reload } = pasting("");
  await editor.take(new Blob([`${START}\n1 2\n0 3\n\n${NEAR}`]));
  editor.dispatch({ kind: "pick-board", index: 1 });
  reload();
  expect(puzzle()).toBe("1203 1230");
  editor.dispatch({ kind: "pick-board", index: 2 });
  expect(puzzle()).toBe("123456078 123456780");
});

test.each([
  ["rr", "LL"],
  ["ur", "DL"],
])("the moves %s after a board open its review", (letters, moves) => {
  const { app, editor, reload, session, deliver } = pasting(NEAR + letters);
  reload();
  editor.accept();
  deliver();
  expect(session.timeline.value).toMatchObject({ moves, at: 2 });
  expect(app.activity.value.kind).toBe("reviewing");
  expect(app.coach.review.report.value.exact).toBe(true);
});

test("a game stops before an impossible move", () => {
  const { editor, puzzle } = pasting(`${NEAR}rrru`);
  expect(editor.entered.value.writtenMoves).toMatchObject({ illegalAt: 3, length: 4 });
  expect(puzzle()).toBe("123456078 123456780 LL");
});

test("moves keep the user's goal, and their letters are read for it", () => {
  const { editor, paste, puzzle } = pasting(`${START}DRUL`);
  editor.dispatch({ kind: "choose-goal", name: "spiral" });
  expect(puzzle()).toBe("283104765 123804765 DRUL");
  paste(`${START}uldr`);
  expect(puzzle()).toBe("283104765 123804765 DRUL");
});

test("taking back a slip on the board brings its moves back", () => {
  const { editor, puzzle, reload } = pasting(`${NEAR}rr`);
  const swap = () => [0, 1].map((cell) => editor.dispatch({ kind: "tap", cell: cell }));
  swap();
  expect(puzzle()).toBe("213456078 123456780");
  reload();
  swap();
  expect(puzzle()).toBe("123456078 123456780 LL");
});

test("a short row is a question, and the guessed board can be confirmed", () => {
  const { puzzle, read, reload } = pasting("1 2 3\n4 6\n7 5 8");
  reload();
  expect(puzzle()).toBe("123460758 123456780");
  expect(english.question(read().doubt)).toContain("Row 2");
  expect(question(read().doubt)).toContain("第 2 行");
});

test("an image with no type is known by how it begins", async () => {
  expect(await isImage(new Blob([Buffer.from("\x89PNG\r\n", "latin1")]))).toBe(true);
  expect(await isImage(new Blob([NEAR]))).toBe(false);
});
