import type * as Api from "./api.d.ts";
import { Job, loadCore, prepareFor, readTask } from "./core.ts";
import { takeTurns, type Work } from "./turns.ts";

const TURN_MILLISECONDS = 8;

export const solve: typeof Api.solve = async (board, options = {}) => {
  checkTypes(board, options);
  options.signal?.throwIfAborted();
  // The caller may change its options while the search waits for a turn.
  return takeTurns(search(board, { ...options }), loadCore(), options.signal);
};

/** The bindings trust their arguments' types, and plain JavaScript may pass anything. */
function checkTypes(board: unknown, options: Api.Options): void {
  const check = (name: string, value: unknown, type: string): void => {
    if (typeof value !== type) throw new TypeError(`${name} must be a ${type}`);
  };
  check("board", board, "string");
  check("size", options.size ?? "", "string");
  check("goal", options.goal ?? "", "string");
  check("metric", options.metric ?? "", "string");
  check("blank", options.blank ?? "", "string");
  check("guess", options.guess ?? false, "boolean");
  check("timeLimit", options.timeLimit ?? 0, "number");
  check("onProgress", options.onProgress ?? check, "function");
}

function* search(board: string, options: Api.Options): Work<Api.Answer> {
  const { size, goal, metric, blank, guess, timeLimit } = options;
  const task = readTask(board, { size, goal, metric, blank, guess, timeLimit });
  if ("status" in task) return task;
  const { request, id, seconds } = task;
  const deadline = performance.now() + 1000 * seconds;
  prepareFor(request.goal, request.metric);
  const job = new Job({
    kind: "solve",
    start: request.start,
    goal: request.goal,
    metric: request.metric,
  });
  job.planFor(seconds);
  let last: Api.Progress | undefined;
  try {
    for (;;) {
      const progress = job.work(Math.min(TURN_MILLISECONDS, deadline - performance.now()));
      if (progress.kind !== "solve") throw new Error("the job is not a solve");
      const { length, lowerBound: lower_bound } = progress.report;
      if (length !== last?.length || lower_bound !== last.lower_bound) {
        last = { length, lower_bound };
        options.onProgress?.({ ...last });
      }
      if (progress.finished || performance.now() >= deadline) {
        const { warning } = request;
        return { ...job.answer(), ...(id !== undefined && { id }), ...(warning && { warning }) };
      }
      yield;
    }
  } finally {
    job.free();
  }
}
