// Variants on the page: entering them, following them, and what is not offered for them.

import { expect, test } from "vitest";
import { visitOf } from "../../www/app/visit";
import { CLASSICS } from "../../www/entry/classics";
import { labelsForPieces, numberedLike } from "../../www/entry/identical-pieces";
import { draftFromStored } from "../../www/entry/stored";
import { labelsInView } from "../../www/entry/variant-edits";
import { completenessOf } from "../../www/entry/variant-grids";
import { labelsOn } from "../../www/game/labels";
import { notationsFor } from "../../www/game/notations";
import { texts } from "../../www/locales";
import { withEntry } from "./entering";
import { HARDEST, openApp, reloaded } from "./harness";

const POCKET = "#board=0,=,=/1,3,2/4,5,6/7,9,8";
const WORDS = "#board=A,B,A/C,_,B&goal=A,A,B/B,C,_";
const TOP_ROW = "#board=8,6,7/2,5,4/3,0,1&goal=1,2,3/?,?,?/?,?,?";

const rows = (labels, width) =>
  labels
    .map((label, cell) => (label || ".") + ((cell + 1) % width ? " " : "/"))
    .join("")
    .slice(0, -1);
const written = (board) => rows(labelsOn(board), board.width);

function entering(link = HARDEST) {
  const page = withEntry(openApp(link));
  const edit = (kind, details = {}) => page.act("edit-variant", { edit: { kind, ...details } });
  const variant = () => page.editor.draft.variant;
  page.app.enter();
  return {
    ...page,
    edit,
    variant,
    use: (tool) => edit("choose-tool", { tool }),
    touch: (...cells) => cells.map((cell) => edit("tap", { cell })),
    put: (labels) => labels.split(" ").map((label) => edit("place", { label })),
    inView: () => rows(labelsInView(variant()), variant().grids.width),
    puzzle() {
      const { start, goal } = page.editor.entered.value;
      return `${written(start)} -> ${written(goal)}`;
    },
  };
}

function enteringVariant(board) {
  const page = entering();
  if (board) page.paste(board);
  page.act("show-variant");
  return page;
}

test.each([POCKET, WORDS, TOP_ROW].flatMap((link) => [link, `${link}&metric=multi`]))(
  "%s is solved, followed to its goal, and comes back after a reload",
  (link) => {
    const { app, session, solve } = openApp(link);
    solve();
    const { kind, length } = session.status.value;
    expect(kind).toBe("shortest");
    app.next();
    expect(written(reloaded(app).session.board.value)).toBe(written(session.board.value));
    for (let made = 1; made < length; made++) app.next();
    expect(session.status.value).toEqual({ kind: "solved", made: length, shortest: true });
  },
);

test("no tile slides into a wall or through one", () => {
  const { session } = openApp("#board=0,=,1/2,3,4/5,6,7");
  expect([session.slideFrom(1), session.slideFrom(2), session.push("L")]).toEqual([
    false,
    false,
    false,
  ]);
  expect(session.slideFrom(6)).toBe(true);
});

test("a variant has hints and reviews, but no lesson and no stored result", () => {
  const { app, session, deliver } = openApp("#board=A,B,A/_,B,C&goal=A,B,A/B,C,_");
  session.slideFrom(5);
  deliver();
  expect(session.status.value.kind).toBe("solved");
  expect(app.coach.isPerfect.value).toBe(true);
  expect(app.results.sizes.value).toEqual([]);
  session.seek(0);
  app.hint();
  deliver();
  expect(app.suggestion.value).toMatchObject({ labels: ["B"], direction: "L", certain: true });
  app.teach();
  expect(app.lesson.value).toBeUndefined();
  app.review();
  deliver();
  expect(app.coach.review.report.value.distances).toEqual([2, 1, 0]);
  expect(app.game.notices.current.value).toBeUndefined();
});

test("a tap is named by its tile only if no other tile has that label", () => {
  const instruction = (link) => {
    const { session, solve } = openApp(`${link}&metric=multi`);
    solve();
    return texts.instruction(session.upcoming.value[0], "multi");
  };
  expect(instruction("#board=A,B,A/_,B,C&goal=A,B,A/B,C,_")).toBe("Tap C");
  expect(instruction("#board=A,B,A/_,C,B&goal=A,B,A/C,B,_")).toBe("Slide C and B left");
  expect(notationsFor(openApp(WORDS).session.start.value)).not.toContain("numbers");
  expect(notationsFor(openApp(POCKET).session.start.value)).toContain("numbers");
});

test.each([POCKET, WORDS, TOP_ROW])("Shuffle keeps the tiles and the goal of %s", (link) => {
  const { app, session } = openApp(link);
  const before = session.puzzle.value;
  app.shuffle();
  expect(written(session.goal.value)).toBe(written(before.goal));
  expect(labelsOn(session.start.value).sort()).toEqual(labelsOn(before.start).sort());
  expect(session.solvable.value).toBe(true);
  app.chooseSize({ width: 3, height: 3 });
  expect(session.isVariant.value).toBe(false);
  expect(app.earlier.value.map((scene) => written(scene.game.puzzle.start))).toContain(
    written(before.start),
  );
});

test("a variant that cannot be solved says so", () => {
  expect(openApp("#board=0,=,=/1,2,3/4,5,6/7,9,8").session.status.value.kind).toBe("unsolvable");
});

test("a pocket toy is entered by taps, and ends with the gap in the pocket", () => {
  const { edit, put, puzzle, inView } = enteringVariant();
  edit("add-pocket", { place: { row: 2, column: 3 } });
  expect(inView()).toBe(". . . =/. . . =/. . . .");
  put("1 2 3 4 5 6 7 9 8");
  expect(puzzle()).toBe("1 2 3 =/4 5 6 =/7 9 8 _ -> 1 2 3 =/4 5 6 =/7 8 9 _");
  edit("add-pocket", { place: { row: -1, column: 0 } });
  expect(inView()).toBe("_ = =/1 2 3/4 5 6/7 9 8");
  edit("remove-pocket");
  expect(inView()).toBe("1 2 3/4 5 6/7 9 8");
});

test("a number cannot be too large or entered twice, and a goal has only the puzzle's tiles", () => {
  const { edit, use, put, inView } = enteringVariant();
  use("tiles");
  put("1 1 19 A A 2 3 4 5 6");
  expect(inView()).toBe("1 A A/2 3 4/5 6 _");
  edit("choose-part", { part: "goal" });
  put("A A A B 1");
  expect(inView()).toBe("A A 1/. . ./. . .");
});

test("identical tiles, fixed cells and free cells are marked on a board that was entered as ordinary", () => {
  const { edit, use, touch, puzzle } = enteringVariant("2 1 3/4 5 6/7 8 0");
  use("identical");
  touch(0, 1);
  expect(puzzle()).toBe("2 2 3/4 5 6/7 8 _ -> 2 2 3/4 5 6/7 8 _");
  touch(1);
  expect(puzzle()).toBe("2 1 3/4 5 6/7 8 _ -> 1 2 3/4 5 6/7 8 _");
  use("fixed");
  touch(3, 3, 4);
  expect(puzzle()).toBe("2 1 3/4 = 6/7 8 _ -> 1 2 3/4 = 6/7 8 _");
  use("any");
  edit("any-for-the-rest");
  touch(0, 1, 2);
  expect(puzzle()).toBe("2 1 3/4 = 6/7 8 _ -> 1 2 3/? = ?/? ? ?");
  edit("undo");
  expect(puzzle()).toBe("2 1 3/4 = 6/7 8 _ -> 1 2 ?/? = ?/? ? ?");
});

test("a goal that no longer fits the puzzle cannot be used", () => {
  const { editor, paste, touch, put, variant } = entering();
  paste("A B A/C _ B -> A A B/B C _");
  touch(0);
  put("D");
  expect(completenessOf(variant().grids).mismatch).toMatchObject({ kind: "Count", label: "A" });
  expect(editor.entered.value).toBeUndefined();
});

test("a pasted link brings its moves and its metric, and a draft survives a reload", () => {
  const { app, editor, paste, touch, put, puzzle } = entering();
  paste(`${WORDS}&metric=multi&moves=L&at=1`);
  app.setDraft(draftFromStored(JSON.parse(JSON.stringify(editor.draft)), 3));
  expect(editor.entered.value).toMatchObject({ metric: "multi", opening: { moves: "L", at: 1 } });
  touch(4);
  put("_");
  expect(puzzle()).toBe("A B A/C _ B -> A A B/B C _");
  expect(editor.entered.value).toMatchObject({ metric: "multi", opening: { first: "solve" } });
});

test.each(["1 2 3/4 5 6/7 7 0", "1 2 3/4 5 6/7 B 0"])(
  "the mistyped board %s is an error",
  (text) => {
    const { editor, paste } = entering();
    paste(text);
    expect(editor.draft.step).toBe("board");
    expect(editor.draft.board.failure).toBeDefined();
  },
);

test.each(["7 4 3 6/2 = _ 10/1 5 8 9", "0 = =/1 3 2/4 5 6/7 9 8"])(
  "no moves are read into %s",
  (text) => {
    const { editor, paste } = entering();
    paste(text);
    expect(editor.entered.value).toMatchObject({
      opening: { first: "solve" },
      writtenMoves: undefined,
    });
  },
);

test("a pocket does not count towards the size of the next ordinary puzzle", () => {
  const { app, editor } = entering(POCKET);
  expect(editor.draft.board).toMatchObject({ width: 3, height: 3 });
  expect(app.game.nextGoal()).toMatchObject({ width: 3, height: 3 });
});

test("correcting a variant opens it as it stands", () => {
  const { app, editor, puzzle } = entering(WORDS);
  app.cancelEntry();
  app.correct();
  expect(editor.draft.step).toBe("variant");
  expect(puzzle()).toBe("A B A/C _ B -> A A B/B C _");
});

test.each(Object.keys(CLASSICS))("the classic %s can be solved", (name) => {
  const { editor, edit, session, deliver } = enteringVariant();
  edit("replace", { grids: CLASSICS[name] });
  editor.accept();
  deliver();
  expect(session.status.value.kind).toBe("shortest");
});

test("a variant that another tab saved is kept, whether or not it can be read yet", () => {
  const visit = visitOf(openApp(WORDS).app.scene());
  const { app } = openApp();
  app.keepVisit({ ...visit, link: "#board=unreadable" }, app.scene(), { offerUndo: false });
  app.keepVisit(visit, app.scene(), { offerUndo: false });
  expect(app.earlier.value.map((scene) => written(scene.game.puzzle.start))).toEqual([
    "A B A/C _ B",
  ]);
});

test("identical pieces get one label, and distinct numbers again for a correction", () => {
  const start = { width: 3, height: 2, tiles: [5, 2, 1, 4, 0, 3] };
  const labels = labelsForPieces(start, [
    [0, 2],
    [1, 3, 4],
  ]);
  expect(labels).toEqual(["_", "1", "2", "3", "2", "1"]);
  expect(labelsForPieces(start, [[3, 4]])).toBeUndefined();
  const linked = openApp("#board=1,2,1/2,_,3&goal=1,2,3/2,1,_").session.puzzle.value;
  expect(numberedLike(linked.goal, linked.start).tiles).toEqual([1, 2, 5, 4, 0, 3]);
});
