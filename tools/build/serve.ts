// The server of `slidepath-web`, with its failures as a task's.

import * as server from "../../package/server.ts";
import { TaskError } from "./commands.ts";

export function serve(folder: string, port?: number): Promise<server.Server> {
  return server.serve(folder, port).catch((error: Error) => {
    throw new TaskError(`could not serve the page: ${error.message}`);
  });
}

export function requestedPort(): number | undefined {
  try {
    return server.readPort(process.env.PORT);
  } catch (error) {
    throw new TaskError(`PORT: ${(error as Error).message}`);
  }
}
