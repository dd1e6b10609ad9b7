import type { Progress, Question, Status } from "../core/search";

export type Kind = Question["kind"];
export type QuestionOf<K extends Kind> = Question & { kind: K };
export type ReportOf<K extends Kind> = { [Each in Progress as Each["kind"]]: Each["report"] }[K];
export type ProgressOf<K extends Kind> = Status<ReportOf<K>>;

/** The page's end of a running solver. */
export interface Connection {
  /** Asks for one slice of work. Asking the same question again goes on from where it got to. */
  work(question: Question, onProgress: (progress: Progress) => void): void;
  /** Downloads and starts the searches ahead of need. */
  warmUp(): void;
  close(): void;
}

export type Connect = (onCrash: (error: unknown) => void) => Connection;
