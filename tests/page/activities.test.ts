// A seeded random walk through every activity, which checks what must hold wherever features meet.

import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { tutorOf } from "../../www/app/teaching";
import { sceneOf, visitOf } from "../../www/app/visit";
import { play, solveByTable } from "../../www/core";
import { editorOf } from "../../www/entry/editor";
import { Follower } from "../../www/live/follower";
import { exchangedGoalOf, memoryStorage, memoryStore, NEAR, openApp, openLink } from "./harness";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const STEPS = 1500;
const SIZES = [
  { width: 3, height: 3 },
  { width: 3, height: 2 },
];
const LINKS = [
  NEAR,
  `${NEAR}&moves=DULL`,
  "#board=2,8,3/1,0,4/7,6,5&goal=spiral",
  "#board=2,1,3/4,5,0",
];

/** A watch with no video: the test says what it sees. */
function fakeWatch(app) {
  const active = signal(true);
  return {
    active,
    follower: new Follower(app),
    stop: () => {
      active.value = false;
    },
  };
}

test.each([1, 2, 3, 4])(
  "walk %i stores only real games, loses no work and solves for the goal on show",
  async (seed) => {
    let state = seed * 1_000_003;
    const pick = (choices) => {
      state = (state * 48271) % 2147483647;
      return choices[state % choices.length];
    };
    const { app, session, deliver } = openApp();
    const tutor = tutorOf(app);
    const wayHome = () => solveByTable(session.board.value, session.goal.value).moves;

    /** The puzzles that the test has played to the goal by hand, with their numbers of moves. */
    const playedOut = new Map();
    /** The puzzles on which the test has seen or asked for help. */
    const helped = new Set();
    const pushAll = (moves) => {
      for (const direction of moves) {
        vi.advanceTimersByTime(37);
        const { id } = session.puzzle.value;
        const isMade = session.push(direction);
        if (
          isMade &&
          session.status.value.kind === "solved" &&
          !helped.has(id) &&
          !playedOut.has(id)
        )
          playedOut.set(id, session.timeline.value.at);
      }
    };
    const see = (board) => app.watch.value?.follower.take({ kind: "found", reading: { board } }, 0);

    const onBoard = {
      move: () => pushAll(pick([..."UDLR"])),
      finish: () => session.solvable.value && pushAll(wayHome()),
      previous: () => session.step(-1),
      next: () => app.next(),
      group: () => app.nextGroup(),
      solve: () => app.solve(),
      hide: () => app.hideSolution(),
      hint: () => app.hint(),
      review: () => app.review(),
      slip: () =>
        app.coach.review.report.value?.slips.slice(0, 1).map((slip) => app.visitSlip(slip)),
      backToGame: () => session.returnToRecord(),
      leave: () => app.leave(),
      teach: () => app.teach(),
      drill: () => tutor.practise("finalTurn"),
      exercise: () => app.coach.exercises.request(4, app.game.nextGoal(), session.metric.value),
      page: () => app.showPage(pick(["results", "practice", "earlier"])),
      shuffle: () => app.shuffle(),
      size: () => app.chooseSize(pick(SIZES)),
      goal: () => app.chooseGoal(pick(["blank-last", "blank-last", "spiral"])),
      metric: () => app.chooseMetric(pick(["single", "multi"])),
      remedy: () => exchangedGoalOf(app) && app.game.repair.solveFor(exchangedGoalOf(app)),
      undo: () => app.undo(),
      earlier: () => app.earlier.value.slice(0, 1).map((scene) => app.reopen(scene)),
      enter: () => app.enter(),
      correct: () => app.correct(),
      see: () => see(app.game.shuffled().start),
      stopWatching: () => app.watch.value?.stop(),
    };
    const inEntry = {
      paste: () => editorOf(app).take(pick(["4 1 3/7 0 6/5 2 8", "283104765 -> 123804765"])),
      accept: () => editorOf(app).accept(),
      cancel: () => app.cancelEntry(),
      watch: () => app.beginWatch(fakeWatch(app)),
    };
    const anywhere = {
      work: () => deliver(),
      link: () => openLink(app, pick(LINKS)),
      reload: () => app.reopen(sceneOf(JSON.parse(JSON.stringify(visitOf(app.scene()))))),
    };

    const seenActivities = new Set();
    const stored = new Map();
    for (let step = 0; step < STEPS; step++) {
      const before = app.scene();
      const actions = { ...(app.draft.value ? inEntry : onBoard), ...anywhere };
      const name = pick(Object.keys(actions));
      await actions[name]();
      const place = `step ${step}: ${name}`;
      const { puzzle, timeline } = app.scene().game;
      const { kind } = app.activity.value;
      seenActivities.add(kind);

      const isSamePuzzle = puzzle.id === before.game.puzzle.id;
      const hasSteppedBack = name === "previous" && timeline.at < before.game.timeline.at;
      if (app.marks.value.run || app.isGuiding.value || hasSteppedBack) helped.add(puzzle.id);

      // A result is stored only for a game that was played by hand and unaided, and only once.
      const results = app.results.sizes.value.flatMap((size) => app.results.of(size).recent);
      for (const result of results) {
        expect(playedOut.get(result.puzzle), place).toBe(result.moves);
        expect(stored.get(result.puzzle) ?? result, place).toEqual(result);
        stored.set(result.puzzle, result);
      }
      expect(new Set(results.map((result) => result.puzzle)).size, place).toBe(results.length);

      // A game with the user's moves in it, or a puzzle that they gave, can be brought back.
      const made = before.game.timeline.moves.slice(0, before.game.timeline.at);
      if (!isSamePuzzle && (made !== "" || before.game.puzzle.origin === "entered")) {
        const kept = app.earlier.value.find(
          ({ game, activity }) =>
            game.puzzle.id === before.game.puzzle.id && activity.kind !== "entering",
        );
        expect(kept?.game.timeline.moves, place).toBe(before.game.timeline.moves);
      }
      // So can a pasted text that was not accepted.
      const hadText = JSON.stringify(before.activity.draft ?? "").includes("4 1 3/7 0 6");
      if (hadText && kind !== "entering" && name !== "accept")
        expect(
          JSON.stringify(app.earlier.value.map((scene) => scene.activity.draft ?? "")),
          place,
        ).toContain("4 1 3/7 0 6");

      // The goal on show is the goal solved for.
      expect([timeline.start, timeline.goal, timeline.metric], place).toEqual([
        puzzle.start,
        puzzle.goal,
        puzzle.metric,
      ]);
      if (timeline.solution) expect(play(puzzle.start, timeline.moves), place).toEqual(puzzle.goal);

      // Each activity has only its own marks.
      if (kind === "lesson") expect(timeline.solution, place).toBeUndefined();
      if (kind === "reviewing" && app.marks.value.run)
        expect(app.suggestion.value.insteadOf, place).toBeGreaterThan(0);
      if (kind === "playing") expect(app.marks.value.path, place).toEqual([]);
    }
    expect([...seenActivities].sort()).toEqual([
      "entering",
      "following",
      "lesson",
      "playing",
      "reviewing",
      "watching",
    ]);
    expect(stored.size).toBeGreaterThan(2);
  },
);

test("a tab that sets a puzzle aside keeps what another tab has done with the earlier ones", () => {
  const storage = memoryStorage();
  const one = openApp("#board=1,2,3/4,0,6/7,5,8", memoryStore(), storage);
  one.app.shuffle();
  const other = openApp("#board=1,2/0,3", memoryStore(), storage);
  one.app.undo();
  one.session.push("R");
  one.app.shuffle();
  other.app.shuffle();
  expect(other.app.earlier.value.map(({ game }) => game.timeline.moves)).toEqual(["", "R"]);
});
