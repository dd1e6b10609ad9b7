// The "Fewest taps" metric: stepping by runs, counting taps, and switching metrics.

import { expect, test } from "vitest";
import { fragmentOf } from "../../www/game/timeline";
import { HARDEST, NEAR, openApp, reloaded, scriptedApp } from "./harness";

const TWO_TAPS = "#board=0,2,3/1,5,6/4,7,8&metric=multi";

test("a step is a whole run either way", () => {
  const { session } = openApp(`${TWO_TAPS}&moves=U2L2`);
  expect(session.upcoming.value).toEqual([
    { tiles: [1, 4], labels: ["1", "4"], isAmbiguous: false, direction: "U" },
    { tiles: [7, 8], labels: ["7", "8"], isAmbiguous: false, direction: "L" },
  ]);
  const cursors = [1, 1, 1, -1, -1, -1].map((way) => {
    session.step(way);
    return session.timeline.value.at;
  });
  expect(cursors).toEqual([2, 4, 4, 2, 0, 0]);
});

test("the taps that were really made are counted, also after a reload", () => {
  const { app, session, solve } = openApp(TWO_TAPS);
  solve();
  for (const cell of [3, 6, 8]) session.slideFrom(cell);
  expect(reloaded(app).session.status.value).toEqual({ kind: "solved", made: 3, shortest: false });
  session.seek(0);
  for (const cell of [6, 8]) session.slideFrom(cell);
  expect(session.status.value).toEqual({ kind: "solved", made: 2, shortest: true });
});

test("switching the metric off and on loses no solution, and claims no bound of 0", () => {
  const { app, session, find, status } = scriptedApp(`${NEAR}&metric=multi`);
  const [fewTaps, fewMoves] = [`${"LLDDRRUU".repeat(7)}LL`, `${"LDRU".repeat(12)}LL`];
  session.solve();
  find(fewTaps, 1);
  app.chooseMetric("single");
  find(fewMoves, 2);
  expect(session.moves.value).toBe(fewMoves);
  app.chooseMetric("multi");
  session.stop();
  expect(session.moves.value).toBe(fewTaps);
  expect(status().lowerBound).toBeUndefined();
});

test("switching the metric solves again, and never carries a proof over", () => {
  const { session, solve, deliver } = openApp(HARDEST);
  solve();
  session.chooseMetric("multi");
  expect(session.status.value.kind).not.toBe("shortest");
  deliver();
  expect(session.status.value).toEqual({ kind: "shortest", length: 20 });
  session.chooseMetric("single");
  deliver();
  expect(session.status.value).toEqual({ kind: "shortest", length: 31 });
});

test("a reload keeps the metric and the proof, and a link has its moves confirmed", () => {
  const { app, session, solve } = openApp(TWO_TAPS);
  solve();
  expect(reloaded(app).session.status.value).toEqual({ kind: "shortest", length: 2 });
  const other = openApp(fragmentOf(session.timeline.value));
  expect(other.session.status.value).toEqual({ kind: "recorded", length: 2 });
  other.deliver();
  expect(other.session.status.value).toEqual({ kind: "shortest", length: 2 });
});
