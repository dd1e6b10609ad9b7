// The review by stage promises only what the whole game could gain, and its stages add up.

import { describe, expect, test } from "vitest";
import { namedGoal, shuffle } from "../../www/core";
import { advise } from "../../www/core/lesson";
import { newPuzzle } from "../../www/game/puzzle";
import { mostToGain } from "../../www/study/stages";
import { openApp } from "./harness";

const SEEDS = Array.from({ length: 25 }, (_, seed) => seed + 1);

function puzzleOf(seed, metric) {
  const goal = namedGoal("blank-last", 3, 3);
  return newPuzzle({ start: shuffle(goal, seed), goal, metric, origin: "link" });
}

function shortestWay(puzzle) {
  const { app, session, solve } = openApp();
  app.open(puzzle);
  solve();
  return session.moves.value;
}

function lessonsWay({ start, goal }) {
  let moves = "";
  for (let { aim } = advise(start, goal, ""); aim; { aim } = advise(start, goal, moves))
    moves += aim.moves[0];
  return moves;
}

function reviewed(puzzle, moves) {
  const { app, deliver } = openApp();
  app.open(puzzle, { moves, at: moves.length, first: "review" });
  deliver();
  const { distances } = app.coach.review.report.value;
  const splits = app.coach.splits.report.value;
  return {
    splits,
    lost: distances.length - 1 - distances[0],
    total: app.coach.reviewedSteps.value.count,
    gain: mostToGain(splits, distances),
  };
}

describe.each(["single", "multi"])("in the metric %s", (metric) => {
  const reviewsOf = (wayOf) =>
    SEEDS.map((seed) => puzzleOf(seed, metric)).map((puzzle) => reviewed(puzzle, wayOf(puzzle)));

  test("a shortest game has nothing to gain, even where a row could be placed sooner", () => {
    const reviews = reviewsOf(shortestWay);
    expect(reviews.some(({ splits: [first] }) => first.length > first.fewest)).toBe(true);
    expect(reviews.filter(({ gain }) => gain)).toEqual([]);
  });

  test("a longer game's stages add up to it, and none promises more than it lost", () => {
    const reviews = reviewsOf(lessonsWay);
    expect(reviews.some(({ gain }) => gain)).toBe(true);
    for (const { splits, total, lost, gain } of reviews) {
      expect(splits.reduce((sum, { length }) => sum + length, 0)).toBe(total);
      expect(gain?.moves ?? 0).toBeLessThanOrEqual(lost);
    }
  });
});
