import { loadSearch } from "../core/search";
import { exposeTasks } from "./expose";
import { createService } from "./service";

const tasks = { work: createService(), warmUp: (): void => {} };

export type SearchTasks = typeof tasks;

exposeTasks(loadSearch, tasks);
