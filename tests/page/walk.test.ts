// A seeded random walk through a game's actions, which checks its lines of moves at each step.

import { expect, test } from "vitest";
import { play } from "../../www/core";
import { followedSolution } from "../../www/game/solution";
import { openApp, reloaded } from "./harness";

const STEPS = 600;

/** Every line that the page holds: the one on show, and the records that it left. */
const linesOf = (line) => (line ? [line, ...linesOf(line.parent?.line)] : []);

// The 6x6 is never proven, so its answers keep changing.
test.each([
  [1, 2, 2],
  [2, 3, 2],
  [3, 3, 3],
  [4, 6, 6],
])("walk %i on %ix%i loses no way, no finished game and no goal", (seed, width, height) => {
  let state = seed * 1_000_003;
  const pick = (choices) => {
    state = (state * 48271) % 2147483647;
    return choices[state % choices.length];
  };
  const { app, session, deliver } = openApp();
  app.chooseSize({ width, height });
  const anywhere = () => pick([...Array(session.moves.value.length + 1).keys()]);
  const move = () => session.push(pick([..."UDLR"]));
  const actions = {
    move,
    moveAgain: move,
    next: () => app.next(),
    previous: () => session.step(-1),
    seek: () => session.seek(anywhere()),
    solve: () => session.solve(),
    solveBriefly() {
      session.solve();
      deliver(4);
      session.stop();
    },
    work: () => deliver(4),
    stop: () => session.stop(),
    hide: () => session.hideSolution(),
    offer: () => session.takeOffer(),
    hint: () => app.hint(),
    review: () => pick([() => app.review(), () => app.leave()])(),
    back: () => session.timeline.value.recorded === 0 && session.returnToRecord(),
  };

  const { goal, start } = session.timeline.value;
  /** The fewest moves left that were shown on each board. */
  const shown = new Map();
  const records = new Set();
  for (let step = 0; step < STEPS; step++) {
    const before = session.timeline.value.at;
    // Going to the end is rare, since little is left to lose once the game is a record.
    const name = step % 200 === 150 ? "end" : pick(Object.keys(actions));
    if (name === "end") {
      if (records.size === 0) session.keepSideLine();
      session.seek(session.moves.value.length);
      for (const direction of "UD") session.push(direction);
      actions.solveBriefly();
      session.seek(Infinity);
    } else actions[name]();
    const timeline = session.timeline.value;
    const { moves, at, board, recorded, played } = timeline;
    const place = `step ${step}: ${name}`;
    expect(timeline.goal, place).toEqual(goal);
    expect(play(start, moves.slice(0, at)), place).toEqual(board);

    if (followedSolution(timeline)) expect(play(start, moves), place).toEqual(goal);
    if (followedSolution(timeline) && at >= recorded) {
      const left = moves.length - at;
      expect(left, place).toBeLessThanOrEqual(shown.get(String(board.tiles)) ?? Infinity);
      shown.set(String(board.tiles), left);
    }

    const byUser = played && !(timeline.parent && timeline.solution);
    if (at !== before && byUser && session.status.value.kind === "solved")
      records.add(moves.slice(0, at));
    const held = linesOf(timeline).map((line) => line.moves);
    for (const record of records) {
      expect(
        held.some((line) => line.startsWith(record)),
        place,
      ).toBe(true);
    }

    if (step % 20 === 0) {
      const copy = reloaded(app).session.timeline.value;
      expect(
        linesOf(copy).map((line) => line.moves),
        place,
      ).toEqual(held);
    }
  }
  expect(shown.size).toBeGreaterThan(5);
  expect(records.size).toBeGreaterThan(0);
});
