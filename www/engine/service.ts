// Does the solver's work in short slices, so that a worker can hear the page between them.

import { Job, type Progress, type Question } from "../core/search";

/** Stop, or a new question, waits for at most one slice. */
const SLICE_MILLISECONDS = 20;

/** Each report on a game carries all its distances, so a long game gets longer slices. */
const MOVES_A_MILLISECOND = 500;

/** Returns the function that does a slice of work. It keeps the last unfinished job, to resume it. */
export function createService(): (question: Question) => Progress {
  let current: { key: string; job: Job; seconds?: number } | undefined;

  function discard(): void {
    current?.job.free();
    current = undefined;
  }

  return (question) => {
    // A search that is resumed has the known solution already, and may be given more time.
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
