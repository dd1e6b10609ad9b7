// Runs the solver in short time slices inside the worker, so that the page can cancel or replace a
// job between slices.

import { Job, type Progress, type Question } from "../core/search";

/** The length of a slice. A shorter one makes Stop respond sooner, but sends more messages. */
const SLICE_MILLISECONDS = 20;

/**
 * A review's slice is 1 ms longer for each this many moves, because each report copies all its
 * distances.
 */
const MOVES_A_MILLISECOND = 500;

/**
 * Returns the function that does a slice of work. It keeps the last unfinished job, to resume it.
 */
export function createService(): (question: Question) => Progress {
  let current: { key: string; job: Job; seconds?: number } | undefined;

  function discard(): void {
    current?.job.free();
    current = undefined;
  }

  return (question) => {
    // Leave `known` and `seconds` out of the key, because they differ when the same search is
    // resumed.
    const key = JSON.stringify({ ...question, known: undefined, seconds: undefined });
    if (key !== current?.key) discard();
    current ??= { key, job: new Job(question) };
    if (question.kind === "solve" && question.seconds && question.seconds !== current.seconds) {
      current.seconds = question.seconds;
      current.job.planFor(question.seconds);
    }
    const extra = question.kind === "review" ? question.moves.length / MOVES_A_MILLISECOND : 0;
    const progress = current.job.work(SLICE_MILLISECONDS + extra);
    if (progress.finished) discard();
    return progress;
  };
}
