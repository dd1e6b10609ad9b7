// "Practice": deals a board at a chosen distance from the goal, one for a single technique,
// or a worksheet to print.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { hardestExercise } from "../../core/lesson";
import { texts } from "../../locales";
import { coachTexts } from "../../locales/coach";
import { Panel } from "../../ui/Panel";
import { useApp } from "../context";
import { DistancePicker } from "../study/DistancePicker";
import { Drills } from "../tutor/Drills";
import { WorksheetMaker } from "./WorksheetMaker";
import "./coach.css";

/** Each level's share of the largest distance on offer. */
const LEVELS = [
  ["easy", 0.25],
  ["medium", 0.5],
  ["hard", 0.8],
] as const;

export function PracticePage(): VNode {
  const app = useApp();
  const goal = app.game.nextGoal();
  const metric = app.game.session.metric.value;
  const most = useMemo(() => hardestExercise(goal, metric), [JSON.stringify(goal), metric]);
  const deal = (distance: number): void => app.coach.exercises.request(distance, goal, metric);

  return (
    <Panel title={texts.pages.practice} onBack={() => app.closePage()}>
      <div class="exercises">
        <h3>{coachTexts.exerciseTitle}</h3>
        <p class="remark">{coachTexts.exercise(metric)}</p>
        {app.game.session.isVariant.value && <p class="remark">{coachTexts.ordinaryOnly}</p>}
        <div class="levels">
          {LEVELS.map(([level, share]) => {
            const distance = Math.ceil(most * share);
            return (
              <button key={level} type="button" class="button" onClick={() => deal(distance)}>
                {coachTexts.levels[level]} <small>{texts.moves(distance, metric)}</small>
              </button>
            );
          })}
        </div>
        <DistancePicker
          most={most}
          describe={(distance) => texts.moves(distance, metric)}
          onChoose={deal}
        />
      </div>
      <Drills />
      <WorksheetMaker goal={goal} metric={metric} most={most} />
    </Panel>
  );
}
