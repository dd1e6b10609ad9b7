// A user's program, which the release tests type-check and run against the installed npm package.

import { check, hint, scramble, solve } from "slidepath";

const answer = await solve("8 6 7/2 5 4/3 0 1", { goal: "blank-last", timeLimit: 5 });
const text = answer.status === "solved" ? `${answer.length} ${answer.shortest}` : answer.status;

if (typeof document === "undefined") console.log(text);
else document.querySelector("output")?.append(text);

export function misuses(): void {
  // @ts-expect-error: only a solved board has moves.
  answer.tile_moves;
  // @ts-expect-error: a board is no number.
  solve(1230);
}

export async function uses(): Promise<number | null | undefined> {
  const level = await scramble({ size: 4, distance: "10-20" });
  if (level.status === "invalid") return undefined;
  const advice = await hint(level.board);
  const verdict = await check(level, advice.status === "hint" ? advice.blank_moves : []);
  return verdict.status === "invalid" ? undefined : verdict.optimal;
}
