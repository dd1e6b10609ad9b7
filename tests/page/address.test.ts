// The rate limit on rewriting the address, and the retry of a refused write.

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { addressWriter } from "../../www/platform/address";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test.each([0, 1, 7])(
  "Safari's 100 writes in 30 s are never reached, flushing every %i changes (0: never)",
  (period) => {
    const times = [];
    const writer = addressWriter(() => times.push(performance.now()));
    for (let change = 1; change <= 3000; change++) {
      vi.advanceTimersByTime(30);
      writer.request();
      if (change % period === 0) writer.flush();
    }
    const lastChange = performance.now();
    vi.runAllTimers();
    const inWindow = times.map(
      (from) => times.filter((time) => time >= from && time <= from + 30_000).length,
    );
    expect(Math.max(...inWindow)).toBeLessThan(100);
    expect(times.at(-1)).toBeGreaterThanOrEqual(lastChange);
  },
);

test("leaving the page after a flurry of moves still writes the last of them at once", () => {
  const write = vi.fn();
  const writer = addressWriter(write);
  for (let move = 0; move < 500; move++) writer.request();
  write.mockClear();
  writer.flush();
  writer.flush();
  expect(write).toHaveBeenCalledOnce();
});

test("a write that the browser refuses is tried again", () => {
  const write = vi.fn().mockImplementationOnce(() => {
    throw new Error("SecurityError");
  });
  addressWriter(write).request();
  vi.runAllTimers();
  expect(write).toHaveBeenCalledTimes(2);
});
