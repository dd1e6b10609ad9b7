import type { Board, Outcome, Outlook, Review } from "../core";

export type Question =
  | { kind: "solve"; start: Board; goal: Board }
  | { kind: "outlook"; board: Board; goal: Board }
  | { kind: "review"; start: Board; goal: Board; moves: string }
  | { kind: "exercise"; goal: Board; distance: number; seed: number };

export type Kind = Question["kind"];
export type QuestionOf<K extends Kind> = Question & { kind: K };

/** What is known so far about each kind of question. */
export interface Reports {
  solve: Outcome;
  outlook: Outlook;
  review: Review;
  exercise: Board | undefined;
}

export interface Progress<K extends Kind = Kind> {
  report: Reports[K];
  /** Nothing more can be learnt, and no more progress follows. */
  finished: boolean;
  /** The work spent on the question so far. */
  milliseconds: number;
}

/** Requests are numbered, because a reply may arrive for a board that the user has left. */
export type Request = { kind: "ask"; id: number; question: Question } | { kind: "stop" };

export type Reply = { id: number; progress: Progress } | { id: number; failure: string };

/** The page's end of a running solver. */
export interface Connection {
  send(request: Request): void;
  close(): void;
}

export type Connect = (
  onReply: (reply: Reply) => void,
  onCrash: (cause: string) => void,
) => Connection;
