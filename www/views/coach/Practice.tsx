import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { hardestExercise } from "../../core";
import { texts } from "../../locales";
import { coachTexts } from "../../locales/coach";
import { Button } from "../../ui/Button";
import { useGame } from "../game/context";
import { useCoach } from "./context";
import { DistancePicker } from "./DistancePicker";

/** Shares of the largest distance on offer. */
const LEVELS = { easy: 0.25, medium: 0.5, hard: 0.8 };

export function Practice(): VNode {
  const { exercises } = useCoach();
  const game = useGame();
  const [goal, metric] = [game.nextGoal(), game.session.metric.value];
  const most = useMemo(() => hardestExercise(goal, metric), [JSON.stringify(goal), metric]);
  const practise = (distance: number): void => exercises.request(distance, goal, metric);

  return (
    <div class="practice">
      <p class="remark">{coachTexts.exercise(metric)}</p>
      <div class="levels">
        {(Object.keys(LEVELS) as (keyof typeof LEVELS)[]).map((level) => {
          const distance = Math.ceil(most * LEVELS[level]);
          return (
            <Button
              key={level}
              label={`${coachTexts.levels[level]} · ${distance}`}
              onPress={() => practise(distance)}
            />
          );
        })}
      </div>
      <DistancePicker
        most={most}
        describe={(distance) => texts.moves(distance, metric)}
        onChoose={practise}
      />
    </div>
  );
}
