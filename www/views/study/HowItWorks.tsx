import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import {
  type Board,
  type DepthCounts,
  depthCounts,
  goalNames,
  namedGoal,
  strategyFor,
  tableEntry,
} from "../../core";
import { texts } from "../../locales";
import { studyTexts } from "../../locales/study";
import { useRevealed } from "../../ui/reveal";
import { useCoach } from "../coach/context";
import { DistancePicker } from "../coach/DistancePicker";
import { useGame } from "../game/context";
import { DepthChart } from "./DepthChart";
import "./study.css";

/** The table for this goal, or for 3x3 where the core can build none. */
function tableFor(wanted: Board): DepthCounts & { goal: Board; isExample: boolean } {
  const isExample = !strategyFor(wanted).hasCompleteTable;
  const goal = isExample ? namedGoal(goalNames()[0], 3, 3) : wanted;
  return { ...depthCounts(goal), goal, isExample };
}

export function HowItWorks(): VNode {
  const { session } = useGame();
  const { exercises } = useCoach();
  const wanted = session.goal.value;
  const { goal, counts, bytes, milliseconds, isExample } = useMemo(
    () => tableFor(wanted),
    [JSON.stringify(wanted)],
  );
  const place =
    isExample || !session.solvable.value ? undefined : tableEntry(session.board.value, goal);
  const practise = (distance: number): void => exercises.request(distance, goal, "single");
  const facts = [
    ...(place
      ? [
          [studyTexts.distance, texts.moves(place.distance)],
          [studyTexts.solutions, String(place.solutions)],
          [studyTexts.rank, studyTexts.figure(place.rank)],
        ]
      : []),
    [studyTexts.tableSize, studyTexts.bytes(bytes)],
    [studyTexts.buildTime, studyTexts.milliseconds(milliseconds)],
  ];
  return (
    <section class="card how-it-works" aria-label={texts.howItWorks} ref={useRevealed()}>
      {isExample && <p class="remark">{studyTexts.example}</p>}
      <DepthChart size={goal} counts={counts} marked={place?.distance} onChoose={practise} />
      <DistancePicker
        most={counts.length - 1}
        describe={(distance) => studyTexts.bar(distance, counts[distance] ?? 0)}
        onChoose={practise}
      />
      <dl>
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {studyTexts.explanation.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </section>
  );
}
