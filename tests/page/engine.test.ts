// The solver's client, with a connection whose download the test finishes or fails.

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { causeOf } from "../../www/core/cause";
import { DownloadError, loadOnce } from "../../www/core/download";
import { SolverClient } from "../../www/engine/client";
import { Notices } from "../../www/platform/notices";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A client whose solver answers nothing. Only a `small` question needs no download. */
function slowSolver() {
  const log = [];
  const download = {};
  let isLoaded = false;
  const load = loadOnce(async () => {
    log.push("download");
    await new Promise((finish, fail) => Object.assign(download, { finish, fail }));
    isLoaded = true;
  });
  const client = new SolverClient(() => ({
    load: (question) => (isLoaded || question?.name === "small" ? undefined : load()),
    work: ({ name }) => log.push(`work on ${name}`),
    close: () => log.push("close"),
  }));
  const ask = (name) =>
    client.run({
      question: { kind: "solve", name },
      onProgress: () => {},
      onFailure: () => log.push(`${name} failed`),
    });
  return { client, log, download, ask };
}

test("the watchdog counts from the end of the download, however long that takes", async () => {
  const { log, download, ask } = slowSolver();
  ask("large");
  await vi.advanceTimersByTimeAsync(600_000);
  download.finish();
  await vi.advanceTimersByTimeAsync(14_999);
  expect(log).toEqual(["download", "work on large"]);
  await vi.advanceTimersByTimeAsync(1);
  expect(log.slice(2)).toEqual(["close", "work on large"]);
});

test("a question that needs no download does not wait for another's", () => {
  const { log, ask } = slowSolver();
  ask("large");
  ask("small");
  expect(log).toEqual(["download", "work on small"]);
});

test("a failed download fails each waiting job once, and the next job downloads again", async () => {
  const { log, download, ask } = slowSolver();
  ask("first");
  const withdraw = ask("withdrawn");
  withdraw();
  download.fail(new DownloadError());
  await vi.advanceTimersByTimeAsync(0);
  expect(log).toEqual(["download", "first failed"]);
  ask("second");
  download.finish();
  await vi.advanceTimersByTimeAsync(0);
  expect(log.slice(2)).toEqual(["download", "work on second"]);
});

test("a download that fails ahead of need is tried again by the first job", async () => {
  const { client, log, download, ask } = slowSolver();
  client.warmUp();
  download.fail(new DownloadError());
  await vi.advanceTimersByTimeAsync(0);
  ask("large");
  expect(log).toEqual(["download", "download"]);
});

test("a failed download is reported as one, from any feature and from a worker", () => {
  const error = new DownloadError(new TypeError("Failed to fetch"));
  const fromWorker = structuredClone(causeOf(error));
  for (const thrown of [error, fromWorker]) {
    for (const kind of ["solver-failed", "unreadable-file", "watch-failed", "load-failed"]) {
      const notices = new Notices();
      notices.showError(kind, thrown);
      expect(notices.current.value).toEqual({ kind: "download-failed" });
    }
  }
});
