// The work behind each of the package's functions, as generators that turns.ts schedules. Each
// parses its input with the `entry` module, and then runs a `Job` of the `search` module.

import type { SolveOptions } from "../bindings/pkg/entry.js";
import type { Progress, Question } from "../bindings/pkg/search.js";
import type * as Api from "./api.d.ts";
import { Job, prepareFor, readCheck, readScramble, readTask } from "./core.ts";
import type { Work } from "./turns.ts";

/** The length of a turn. Longer turns have less overhead, but block the event loop for longer. */
const TURN_MILLISECONDS = 8;

type Listener = Api.Options["onProgress"];
type ReportOf<K extends Progress["kind"]> = Extract<Progress, { kind: K }>["report"];

/** A job to run, and how to turn its reports into a result. */
interface Plan<K extends Progress["kind"], Result> {
  question: Question & { kind: K };
  seconds: number;
  /** Work that is done even when the time is up, for a job that has no answer before any work. */
  leastMilliseconds?: number;
  /** Called after each turn. Returns true to end the work early. */
  onReport(report: ReportOf<K>): boolean;
  result(report: ReportOf<K>, job: Job): Result;
}

/** Runs one job of the core until it is finished or its time is up. */
function* run<K extends Progress["kind"], Result>(plan: Plan<K, Result>): Generator<void, Result> {
  const deadline = performance.now() + 1000 * plan.seconds;
  prepareFor(plan.question.goal, plan.question.metric);
  const job = new Job(plan.question);
  try {
    job.planFor(plan.seconds);
    for (;;) {
      const left = Math.max(deadline - performance.now(), plan.leastMilliseconds ?? 0);
      const progress = job.work(Math.min(TURN_MILLISECONDS, left));
      const report = progress.report as ReportOf<K>;
      const isEnough = plan.onReport(report);
      if (isEnough || progress.finished || performance.now() >= deadline)
        return plan.result(report, job);
      yield;
    }
  } finally {
    job.free();
  }
}

/**
 * Returns a function that calls the listener only when the length or the lower bound has changed.
 */
function onChange(listener: Listener): (length: number, lowerBound: number) => void {
  let last: Api.Progress | undefined;
  return (length, lower_bound) => {
    if (length === last?.length && lower_bound === last.lower_bound) return;
    last = { length, lower_bound };
    listener?.({ ...last });
  };
}

export function* solving(
  text: string,
  options: SolveOptions,
  listener: Listener,
): Work<Api.Answer> {
  const task = readTask(text, options);
  if ("status" in task) return task;
  const { request, id, seconds } = task;
  const { start, goal, metric, warning } = request;
  const tell = onChange(listener);
  return yield* run({
    question: { kind: "solve", start, goal, metric },
    seconds,
    onReport: ({ length, lowerBound }) => {
      tell(length, lowerBound);
      return false;
    },
    result: (_, job) => ({
      ...job.answer(),
      ...(id !== undefined && { id }),
      ...(warning && { warning }),
    }),
  });
}

export function* hinting(
  text: string,
  options: SolveOptions,
  listener: Listener,
): Work<Api.HintAnswer> {
  const task = readTask(text, options);
  if ("status" in task) return task as Api.HintAnswer;
  const { start: board, goal, metric, warning } = task.request;
  const tell = onChange(listener);
  return yield* run({
    question: { kind: "hint", board, goal, metric },
    seconds: task.seconds,
    onReport: ({ left, lowerBound, proven }) => {
      tell(left, lowerBound);
      return proven;
    },
    result: (_, job) => ({ ...job.hint(), ...(warning && { warning }) }),
  });
}

export function* checking(
  text: string,
  moves: string,
  readAs: Api.CheckOptions["readAs"],
  options: SolveOptions,
  listener: Listener,
): Work<Api.CheckAnswer> {
  const task = readCheck(text, moves, readAs, options);
  if ("status" in task) return task as Api.CheckAnswer;
  const verdict: Api.Verdict = JSON.parse(task.verdict);
  // A board that cannot be solved has no distances to review.
  if (verdict.reason !== undefined) return verdict;
  const { start, goal, metric } = task.request;
  const tell = onChange(listener);
  return yield* run({
    question: { kind: "review", start, goal, metric, moves: task.moves },
    seconds: task.seconds,
    onReport: ({ distances, lowerBound }) => {
      tell(distances[0] ?? 0, lowerBound);
      return false;
    },
    result: ({ startProven, lowerBound, wasted, exact }) => ({
      ...verdict,
      optimal: startProven ? lowerBound : null,
      wasted,
      ...(!exact && { incomplete: true }),
    }),
  });
}

export function* scrambling(
  distance: string | undefined,
  seed: number,
  options: SolveOptions,
): Work<Api.ScrambleAnswer> {
  const task = readScramble(distance, options);
  if ("status" in task) return task as Api.ScrambleAnswer;
  const { goal, metric, distances } = task;
  const invalid = (error: string): Api.ScrambleAnswer => ({ status: "invalid", error, found: [] });
  return yield* run({
    question: { kind: "deal", goal, metric, distances, count: 1, seed, solved: false },
    seconds: task.seconds,
    leastMilliseconds: TURN_MILLISECONDS,
    onReport: () => false,
    result: ({ boards: [dealt], refusal }): Api.ScrambleAnswer => {
      if (!dealt) return invalid(refusal ?? "no board at that distance was found in time");
      const { width, height, tiles } = dealt.board;
      const scrambled = { width, height, board: tiles, goal: goal.tiles, metric };
      const { distance } = dealt;
      return { status: "scrambled", ...scrambled, ...(distance !== undefined && { distance }) };
    },
  });
}
