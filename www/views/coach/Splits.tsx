// The review's table of stages: what each row took, against the fewest moves that would place it.

import type { VNode } from "preact";
import type { Review, Split } from "../../core/search";
import { extraTapCount } from "../../game/status";
import { coachTexts } from "../../locales/coach";
import { mostToGain } from "../../study/stages";
import { useCoach, useGame } from "../context";
import { clock } from "./clock";

const UNKNOWN = "–";

export function Splits({ report }: { report: Review }): VNode | null {
  const record = useGame().session.record.value;
  const { times = [], metric, moves } = record;
  const coach = useCoach();
  const splits = coach.splits.report.value ?? [];
  if (splits.every(({ row }) => row === undefined)) return null;

  const total = coach.reviewedSteps.value.count;
  const rest = splits.reduce((left, { length }) => left - length, total);
  const extraTaps = extraTapCount(record);
  const gain = coach.review.working.value ? undefined : mostToGain(splits, report.distances);
  const fewestInAll = report.distances[total] === 0 && report.startProven;

  /** The time between two cursors, if both moves were made by hand. */
  function timeOf({ from, to }: Pick<Split, "from" | "to">): string {
    const [start, end] = [from, to].map((made) => (made === 0 ? 0 : times[made - 1]));
    return start === undefined || end === undefined ? UNKNOWN : clock(end - start);
  }

  function rowOf(name: string, length: number, fewest: number | undefined, time: string): VNode {
    return (
      <tr key={name}>
        <th scope="row">{name}</th>
        <td>{length}</td>
        <td>{fewest ?? UNKNOWN}</td>
        {times.length > 0 && <td>{time}</td>}
      </tr>
    );
  }

  const restTime = timeOf({ from: splits.at(-1)?.to ?? 0, to: moves.length });
  const wholeTime = timeOf({ from: 0, to: moves.length });
  return (
    <section class="figures" aria-label={coachTexts.byStage}>
      <table>
        <thead>
          <tr>
            <th scope="col">{coachTexts.stage}</th>
            <th scope="col">{coachTexts.moveHead[metric]}</th>
            <th scope="col">{coachTexts.fewest}</th>
            {times.length > 0 && <th scope="col">{coachTexts.time}</th>}
          </tr>
        </thead>
        <tbody>
          {splits.map((split) =>
            rowOf(coachTexts.split(split.row), split.length, split.fewest, timeOf(split)),
          )}
          {rest > 0 && rowOf(coachTexts.rest, rest, undefined, restTime)}
          {extraTaps > 0 && rowOf(coachTexts.extraTapsHead, extraTaps, undefined, UNKNOWN)}
        </tbody>
        <tfoot>
          {rowOf(
            coachTexts.wholeGame,
            total + extraTaps,
            fewestInAll ? report.distances[0] : undefined,
            wholeTime,
          )}
        </tfoot>
      </table>
      {gain && <p class="gain">{coachTexts.mostToGain(gain.row, gain.moves, metric)}</p>}
      <p class="remark">{coachTexts.fewestAlone}</p>
    </section>
  );
}
