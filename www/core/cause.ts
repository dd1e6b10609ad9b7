// Turns a thrown error into plain data, which a notice can hold and a worker can send.

import type { Fault } from ".";
import { DownloadError } from "./download";

/** An error as plain data. */
export interface Cause {
  /** In English. It is empty when the error has nothing to tell the user. */
  message: string;
  /**
   * The structured details of an error from the core, from which each language builds its message.
   */
  fault?: Fault | undefined;
  /** Whether a file failed to download, in which case trying again may work. */
  isDownload?: boolean | undefined;
}

/** Accepts anything that was thrown, including a `Cause` that came from a worker. */
export function causeOf(error: unknown): Cause {
  const { message = String(error), fault, isDownload } = Object(error);
  if (isDownload || error instanceof DownloadError) return { message: "", isDownload: true };
  return { message, fault };
}
