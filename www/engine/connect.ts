// The browser's `Connection` for `SolverClient`. It routes each question to a complete table on the
// main thread, or to the search worker.

import { solveByTable, strategyFor } from "../core";
import { loadOnce } from "../core/download";
import type { Progress, Question } from "../core/search";
import type { Connect, QuestionOf } from "./protocol";
import { RemoteWorker } from "./remote";
import type { SearchTasks } from "./worker";

/**
 * Whether a complete distance table answers the question. The `rules` module can build such tables.
 */
function isForTable(question: Question): question is QuestionOf<"solve"> {
  if (question.kind !== "solve" || question.metric !== "single") return false;
  return strategyFor(question.goal).hasCompleteTable;
}

/**
 * Solves small boards on this thread, so that they need no further download, and the rest in a
 * worker.
 */
export const connectToWorker: Connect = (onCrash) => {
  const worker = new RemoteWorker<SearchTasks>(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );
  let isLoaded = false;
  const loadWorker = loadOnce(async () => {
    await worker.call((tasks) => tasks.warmUp());
    isLoaded = true;
  });

  async function work(question: Question): Promise<Progress> {
    if (isForTable(question)) {
      const report = solveByTable(question.start, question.goal);
      return { kind: "solve", report, finished: true, milliseconds: 0 };
    }
    return worker.call((tasks) => tasks.work(question) as Promise<Progress>);
  }

  return {
    load: (question) => (isLoaded || (question && isForTable(question)) ? undefined : loadWorker()),
    work: (question, onProgress) => void work(question).then(onProgress, onCrash),
    close: () => worker.close(new Error("")),
  };
};
