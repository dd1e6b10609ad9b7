// What "Check an answer" finds out about a pasted answer.

import { expect, test } from "vitest";
import { checkAnswer } from "../../www/study/answer";
import { findingsOn, legalityOf, verdictOn } from "../../www/study/findings";
import { NEAR, openApp } from "./harness";

const UNSOLVABLE = "#board=1,2,3/4,5,6/8,7,0";

function checked(link, text, meaning = "either") {
  const { app, session, deliver } = openApp(link);
  const check = checkAnswer(session.puzzle.value, text, meaning);
  app.coach.answer.value = { start: session.start.value, moves: check.moves };
  deliver();
  const findings = findingsOn(check, app.coach.answerReview.report.value, false);
  return {
    check,
    verdict: verdictOn(check, session.solvable.value)?.kind,
    kinds: findings.map(({ kind }) => kind).join(" "),
  };
}

test.each([
  ["rr", "legal solves shortest"],
  ["7 5 5 8", "legal solves longer slip"],
  ["7", "legal unfinished"],
  ["7 1", "illegal unfinished"],
])("the answer %s is found %s", (text, kinds) => {
  expect(checked(NEAR, text)).toMatchObject({ kinds, verdict: undefined });
});

test("when neither reading solves the board, both are reported", () => {
  const { check, verdict } = checked(NEAR, "ldr");
  expect(verdict).toBe("neither");
  expect([check, check.other].map((each) => [each.readAs, legalityOf(each)])).toEqual([
    ["tile", { kind: "legal", length: 3 }],
    ["blank", { kind: "illegal", place: 1 }],
  ]);
});

test("letters are read as the user says, and numbers stay numbers", () => {
  expect(checked(NEAR, "rr", "blank").kinds).toBe("legal solves shortest");
  expect(checked(NEAR, "rr", "tile")).toMatchObject({
    kinds: "illegal unfinished",
    verdict: undefined,
  });
  expect(checked(NEAR, "7 8", "blank").kinds).toBe("legal solves shortest");
});

test.each([
  ["hello world", "NoMoves"],
  ["Ann: rr\nBob: rudr", "TwoAnswers"],
  ["unsolvable: false", "UnclearUnsolvable"],
])("the text %j is refused as %s", (text, kind) => {
  const fault = expect.objectContaining({ kind });
  expect(() => checked(NEAR, text)).toThrow(expect.objectContaining({ fault }));
});

test.each([
  [UNSOLVABLE, "unsolvable", "rightlyUnsolvable"],
  [UNSOLVABLE, "无解", "rightlyUnsolvable"],
  [UNSOLVABLE, "ul", "noSolution"],
  [NEAR, "unsolvable", "wronglyUnsolvable"],
  ["#board=1,2/3,0", "unsolvable", "wronglyUnsolvable"],
])("on %s, the answer %s is %s", (link, text, verdict) => {
  expect(checked(link, text).verdict).toBe(verdict);
});
