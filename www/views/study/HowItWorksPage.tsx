// "How it works": the table of all boards, measured on this device, and how the solver uses it.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Board, namedGoal, strategyFor, tableEntry } from "../../core";
import { type DepthCounts, depthCounts } from "../../core/lesson";
import { texts } from "../../locales";
import { studyTexts } from "../../locales/study";
import { Button } from "../../ui/Button";
import { Panel } from "../../ui/Panel";
import { useApp } from "../context";
import { DepthChart } from "./DepthChart";
import { DistancePicker } from "./DistancePicker";
import "./study.css";

/** Returns the table for this goal, or for 3x3 where the core can build none. */
function tableFor(wanted: Board): DepthCounts & { goal: Board; isExample: boolean } {
  const isExample = !strategyFor(wanted).hasCompleteTable;
  const goal = isExample ? namedGoal("blank-last", 3, 3) : wanted;
  return { ...depthCounts(goal), goal, isExample };
}

export function HowItWorksPage(): VNode {
  const app = useApp();
  const { session } = app.game;
  const wanted = session.goal.value;
  const { goal, counts, bytes, milliseconds, isExample } = useMemo(
    () => tableFor(wanted),
    [JSON.stringify(wanted)],
  );
  const deal = (distance: number): void => app.coach.exercises.request(distance, goal, "single");

  // While the game can still become a result, its distance is shown only on request.
  const { help, isOver } = session.attempt.value;
  const isInTable = !isExample && session.solvable.value;
  const isWithheld = isInTable && !help && !isOver;
  const entry = isInTable && !isWithheld ? tableEntry(session.board.value, goal) : undefined;

  const facts = [
    [studyTexts.tableSize, studyTexts.bytes(bytes)],
    [studyTexts.buildTime, studyTexts.milliseconds(milliseconds)],
  ];
  if (entry) {
    facts.unshift(
      [studyTexts.distance, texts.moves(entry.distance)],
      [studyTexts.solutions, String(entry.solutions)],
      [studyTexts.rank, studyTexts.figure(entry.rank)],
    );
  }

  return (
    <Panel title={texts.pages.how} onBack={() => app.closePage()}>
      {isExample && <p class="remark">{studyTexts.example}</p>}
      <DepthChart size={goal} counts={counts} marked={entry?.distance} onChoose={deal} />
      {isWithheld && (
        <div class="reveal-distance">
          <p class="remark">{studyTexts.distanceIsHelp}</p>
          <Button
            label={studyTexts.showDistance}
            look="tinted"
            onPress={() => session.noteHelp("distance")}
          />
        </div>
      )}
      <dl class="facts">
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <DistancePicker
        most={counts.length - 1}
        describe={(distance) => studyTexts.bar(distance, counts[distance] ?? 0)}
        onChoose={deal}
      />
      {studyTexts.explanation.map((paragraph) => (
        <p key={paragraph} class="prose">
          {paragraph}
        </p>
      ))}
    </Panel>
  );
}
