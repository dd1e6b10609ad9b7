import { expect, test } from "vitest";
import { fragmentOf } from "../../www/game/timeline";
import { HARDEST, openApp, reloaded } from "./harness";

const TWO_TAPS = "#board=0,2,3/1,5,6/4,7,8&metric=multi";

test("a step is a whole run either way", () => {
  const { session } = openApp(`${TWO_TAPS}&moves=U2L2`);
  expect(session.upcoming.value).toEqual([
    { tiles: [1, 4], direction: "U" },
    { tiles: [7, 8], direction: "L" },
  ]);
  const cursors = [1, 1, 1, -1, -1, -1].map((way) => {
    session.step(way);
    return session.timeline.value.at;
  });
  expect(cursors).toEqual([2, 4, 4, 2, 0, 0]);
});

test("a run that is made one tile at a time is still one tap", () => {
  const { session, solve } = openApp(TWO_TAPS);
  solve();
  for (const direction of "UULL") session.push(direction);
  expect(session.status.value).toEqual({ kind: "solved", made: 2, shortest: true });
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
