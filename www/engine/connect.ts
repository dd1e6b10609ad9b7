import { solveByTable, strategyFor } from "../core";
import type { Progress, Question } from "../core/search";
import type { Connect } from "./protocol";
import type { RemoteWorker } from "./remote";
import type { SearchTasks } from "./worker";

/** Solves small boards in single moves on this thread, so that they need no further download, and the rest in a worker. */
export const connectToWorker: Connect = (onCrash) => {
  let loading: Promise<RemoteWorker<SearchTasks>> | undefined;
  function worker(): Promise<RemoteWorker<SearchTasks>> {
    loading ??= import("./search-worker").then(({ searchWorker }) => searchWorker());
    return loading;
  }

  async function work(question: Question): Promise<Progress> {
    const isSingleSolve = question.kind === "solve" && question.metric === "single";
    if (!isSingleSolve || !strategyFor(question.goal).hasCompleteTable)
      return (await worker()).call((tasks) => tasks.work(question) as Promise<Progress>);
    const report = solveByTable(question.start, question.goal);
    return { kind: "solve", report, finished: true, milliseconds: 0 };
  }

  return {
    work: (question, onProgress) => void work(question).then(onProgress, onCrash),
    // A failure is met again, and reported, when there is a question.
    warmUp: () =>
      void worker()
        .then((remote) => remote.call((tasks) => tasks.warmUp()))
        .catch(() => undefined),
    close: () =>
      void loading?.then(
        (remote) => remote.close(new Error("")),
        () => undefined,
      ),
  };
};
