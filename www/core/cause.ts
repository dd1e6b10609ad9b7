import type { Fault } from ".";

/** An error as plain data: its English message, and the facts behind it if it is the core's. */
export interface Cause {
  message: string;
  fault?: Fault | undefined;
}

export function causeOf(error: unknown): Cause {
  const { message = String(error), fault } = Object(error);
  return { message, fault };
}
