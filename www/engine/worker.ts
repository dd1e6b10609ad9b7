// The entry point of the worker that searches.

import { loadSearch, type Progress, type Question } from "../core/search";
import { exposeTasks } from "./expose";
import { createService } from "./service";
import { fetchWeightsFor } from "./weights";

const service = createService();

function work(question: Question): Progress {
  fetchWeightsFor(question);
  return service(question);
}

/** `warmUp` returns once the wasm module has loaded, as every task waits for that. */
const tasks = { work, warmUp: (): void => {} };

export type SearchTasks = typeof tasks;

exposeTasks(loadSearch, tasks);
