// The entry point of the worker that searches.

import { loadSearch } from "../core/search";
import { exposeTasks } from "./expose";
import { createService } from "./service";

/** `warmUp` returns once the wasm module has loaded, as every task waits for that. */
const tasks = { work: createService(), warmUp: (): void => {} };

export type SearchTasks = typeof tasks;

exposeTasks(loadSearch, tasks);
