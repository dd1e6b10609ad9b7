// The choices for a board that cannot be solved, and the reason why it cannot.

import type { VNode } from "preact";
import { namedGoal, nameOfGoal } from "../../core";
import { type Diagnosis, diagnose, hindranceBetween } from "../../core/parser";
import { texts } from "../../locales";
import { remedyTexts } from "../../locales/remedies";
import { Button } from "../../ui/Button";
import { useApp, useGame } from "../context";
import "./remedies.css";

export function Remedies(): VNode {
  const app = useApp();
  const { board, goal } = app.game.session.timeline.value;
  const diagnosis = diagnose(board, goal);
  if (diagnosis) return <Choices diagnosis={diagnosis} />;
  return (
    <div class="remedies">
      <p>{remedyTexts.checkVariant}</p>
      <Button label={texts.correct} look="primary" onPress={() => app.correct()} />
    </div>
  );
}

/** Says why a variant's goal is out of reach. */
export function VariantObstacle(): VNode | null {
  const { start, goal } = useGame().puzzle.value;
  const { obstacle } = hindranceBetween(start, goal);
  return obstacle ? <p>{remedyTexts.obstacle(obstacle)}</p> : null;
}

/** What can be done about an ordinary board that cannot be solved, the likeliest first. */
function Choices({ diagnosis }: { diagnosis: Diagnosis }): VNode {
  const app = useApp();
  const { repair } = app.game;
  const { lastTwo, exchangedGoal } = diagnosis;
  const usual = repair.usualGoal.value;
  const isOffered = usual && diagnosis.near?.name === nameOfGoal(usual);
  const near = repair.hasPieces || isOffered ? undefined : diagnosis.near;
  const swapping = repair.swapping.value;
  return (
    <div class="remedies">
      {usual && (
        <Button label={remedyTexts.usual} look="primary" onPress={() => repair.solveFor(usual)} />
      )}
      {near && (
        <Button
          label={remedyTexts.near(near.name, near.moves)}
          look={usual ? "plain" : "primary"}
          onPress={() =>
            repair.solveFor(namedGoal(near.name, exchangedGoal.width, exchangedGoal.height))
          }
        />
      )}
      <div class="swap">
        <p aria-live="polite">
          {swapping
            ? remedyTexts.swapping(swapping.length)
            : repair.hasPieces
              ? remedyTexts.checkPieces
              : remedyTexts.check}
        </p>
        <Button
          label={swapping ? texts.cancel : remedyTexts.swap}
          look={usual || near || swapping ? "plain" : "primary"}
          onPress={() => repair.toggleSwapping()}
        />
      </div>
      <Button
        label={repair.hasPieces ? remedyTexts.exchangePieces : remedyTexts.exchange(lastTwo)}
        onPress={() => repair.solveFor(exchangedGoal)}
      />
      <Button label={texts.correct} onPress={() => app.correct()} />
      <details onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: "nearest" })}>
        <summary>{remedyTexts.why}</summary>
        <p>{remedyTexts.argument(diagnosis)}</p>
      </details>
    </div>
  );
}
