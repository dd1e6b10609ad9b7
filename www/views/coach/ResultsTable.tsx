import type { VNode } from "preact";
import type { Result } from "../../coach/results";
import { coachTexts } from "../../locales/coach";
import { useGame } from "../game/context";
import { clock, pace } from "./clock";
import { useCoach } from "./context";
import { Figures } from "./Figures";

/** The user's unaided games at the size in hand. */
export function ResultsTable(): VNode | null {
  const size = useGame().session.goal.value;
  const { fastest, shortest, recent } = useCoach().results.of(size);
  if (recent.length === 0) return null;
  return (
    <Figures
      heads={[
        coachTexts.results(size),
        coachTexts.moveHead.single,
        coachTexts.paceHead,
        coachTexts.time,
      ]}
      rows={[
        ...(fastest ? [rowOf(coachTexts.fastest, fastest)] : []),
        ...(shortest ? [rowOf(coachTexts.shortest, shortest)] : []),
        ...recent.map((result, age) => rowOf(coachTexts.gamesAgo(age), result)),
      ]}
      remark={coachTexts.whatCounts}
    />
  );
}

function rowOf(name: string, { moves, milliseconds }: Result): (string | number)[] {
  return [name, moves, pace(moves, milliseconds), clock(milliseconds)];
}
