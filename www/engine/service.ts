import { Solver } from "../core";
import type { Progress, Question, Reply, Request } from "./protocol";

/** A worker hears "stop" only between slices of work. */
const SLICE_MILLISECONDS = 20;

/** Each report on a game carries all its distances, so a long game gets longer slices. */
const MOVES_A_MILLISECOND = 500;

type Slice = () => Omit<Progress, "milliseconds">;

/** Sets the solver to a question, and returns the function that does a slice of the work. */
function begin(solver: Solver, question: Question): Slice {
  const slice =
    <Report extends Progress["report"]>(
      work: () => Report,
      isFinal: (report: Report) => boolean,
    ): Slice =>
    () => {
      const report = work();
      return { report, finished: isFinal(report) };
    };
  switch (question.kind) {
    case "solve":
      solver.begin(question.start, question.goal);
      return slice(
        () => solver.work(SLICE_MILLISECONDS),
        ({ kind }) => kind === "shortest",
      );
    case "outlook":
      solver.beginOutlook(question.board, question.goal);
      return slice(
        () => solver.workOnOutlook(SLICE_MILLISECONDS),
        ({ exact }) => exact,
      );
    case "review": {
      const milliseconds =
        SLICE_MILLISECONDS + Math.floor(question.moves.length / MOVES_A_MILLISECOND);
      solver.beginReview(question.start, question.goal, question.moves);
      return slice(
        () => solver.workOnReview(milliseconds),
        ({ exact }) => exact,
      );
    }
    case "exercise":
      solver.beginExercise(question.goal, question.distance, question.seed);
      return slice(() => solver.workOnExercise(SLICE_MILLISECONDS), Boolean);
  }
}

/**
 * Returns the handler of a solver's requests. A new request replaces the one in hand.
 * `defer` must run its task after the messages that are waiting.
 */
export function serve(
  reply: (reply: Reply) => void,
  defer: (task: () => void) => void,
): (request: Request) => void {
  const solver = new Solver();
  let current: Request | undefined;
  /** The question that the solver is part of the way through. Asking it again resumes the work. */
  let unfinished: { key: string; slice: Slice; milliseconds: number } | undefined;

  function work(request: Request & { kind: "ask" }, key: string): void {
    if (request !== current) return;
    try {
      const began = performance.now();
      if (key !== unfinished?.key)
        unfinished = { key, slice: begin(solver, request.question), milliseconds: 0 };
      const { report, finished } = unfinished.slice();
      unfinished.milliseconds += performance.now() - began;
      reply({
        id: request.id,
        progress: { report, finished, milliseconds: unfinished.milliseconds },
      });
      if (finished) unfinished = undefined;
      else defer(() => work(request, key));
    } catch (error) {
      reply({ id: request.id, failure: String(error) });
    }
  }

  return (request) => {
    current = request;
    if (request.kind === "ask") defer(() => work(request, JSON.stringify(request.question)));
  };
}
