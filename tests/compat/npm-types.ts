// The npm package's types at 7cb3937. This file is compiled and never run.

import { type Answer, type Options, type Progress, solve } from "slidepath";

declare const text: string;

export const solver: (board: string, options?: Options) => Promise<Answer> = solve;

export const progress: Progress = { length: 31, lower_bound: 21 };

export const options: Options[] = [
  {},
  { size: text, goal: text, timeLimit: Infinity, signal: new AbortController().signal },
  { goal: "blank-last" },
  { goal: "blank-first" },
  { goal: "spiral" },
  { onProgress: ({ length, lower_bound }): number => length - lower_bound },
  {
    size: undefined,
    goal: undefined,
    timeLimit: undefined,
    onProgress: undefined,
    signal: undefined,
  },
];

interface Fields {
  numbers: number[];
  texts: string[];
  shortest?: boolean;
}

/** There is no default case, so a new status would not compile. */
export function fieldsOf(answer: Answer): Fields {
  switch (answer.status) {
    case "solved": {
      const { width, height, board, length, lower_bound, tiles } = answer;
      return {
        numbers: [width, height, ...board, length, lower_bound, ...tiles],
        texts: [answer.blank_moves, answer.tile_moves],
        shortest: answer.shortest,
      };
    }
    case "unsolvable":
      return { numbers: [answer.width, answer.height, ...answer.board], texts: [answer.reason] };
    case "invalid":
      return { numbers: [], texts: [answer.error] };
  }
}

/** These errors show that the types have not decayed to `any`. */
export async function misuses(): Promise<void> {
  // @ts-expect-error: only a solved board has moves.
  (await solve(text)).tile_moves;
  // @ts-expect-error: a time limit is a number.
  await solve(text, { timeLimit: "soon" });
}
