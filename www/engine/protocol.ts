// The types that the solver's client and its connections share.

import type { JobState, Progress, Question } from "../core/search";

/** The kind of a question to the solver, such as "solve" or "hint". */
export type Kind = Question["kind"];
export type QuestionOf<K extends Kind> = Question & { kind: K };
export type ReportOf<K extends Kind> = { [Each in Progress as Each["kind"]]: Each["report"] }[K];
export type ProgressOf<K extends Kind> = JobState<ReportOf<K>>;

/** The page's end of a running solver. */
export interface Connection {
  /**
   * Downloads what a question needs, or with no question all that any could need. Returns undefined
   * if nothing is missing. A solver that never downloads anything leaves this method out.
   */
  load?(question?: Question): Promise<void> | undefined;
  /** Requests one slice of work. Repeating the same question resumes the job. */
  work(question: Question, onProgress: (progress: Progress) => void): void;
  close(): void;
}

/** Opens a connection to a solver. `onCrash` is called if that solver fails. */
export type Connect = (onCrash: (error: unknown) => void) => Connection;
