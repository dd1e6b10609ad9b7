import type { VNode } from "preact";
import type { Split } from "../../core/search";
import { coachTexts } from "../../locales/coach";
import { useGame } from "../game/context";
import { clock } from "./clock";
import { useCoach } from "./context";
import { Figures } from "./Figures";

const excess = ({ length, fewest = length }: Split): number => length - fewest;

/** The game row by row: what each took, against the fewest moves that would have done. */
export function Splits(): VNode | null {
  const { times = [], metric } = useGame().session.record.value;
  const splits = useCoach().splits.report.value ?? [];
  if (splits.every(({ row }) => row === undefined)) return null;
  const [worst] = [...splits].sort((one, other) => excess(other) - excess(one));
  const timeOf = ({ from, to }: Split): string => {
    const [start, end] = [from, to].map((made) => (made === 0 ? 0 : times[made - 1]));
    return start === undefined || end === undefined ? "–" : clock(end - start);
  };
  return (
    <Figures
      heads={[coachTexts.stage, coachTexts.moveHead[metric], coachTexts.fewest, coachTexts.time]}
      rows={splits.map((split) => [
        coachTexts.split(split.row),
        split.length,
        split.fewest ?? "–",
        timeOf(split),
      ])}
      remark={
        worst && excess(worst) > 0
          ? coachTexts.mostToGain(worst.row, excess(worst), metric)
          : undefined
      }
    />
  );
}
