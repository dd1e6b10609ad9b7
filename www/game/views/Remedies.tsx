import type { VNode } from "preact";
import { type Diagnosis, namedGoal } from "../../core";

import { texts } from "../../locales";
import { remedyTexts } from "../../locales/remedies";
import { Button } from "../../ui/Button";
import { useGame } from "./context";
import "./remedies.css";

/** What can be done about a board that cannot be solved, the likeliest first. */
export function Remedies({ diagnosis }: { diagnosis: Diagnosis }): VNode {
  const { repair } = useGame();
  const { near, lastTwo, exchangedGoal } = diagnosis;
  const swapping = repair.swapping.value;
  return (
    <div class="remedies">
      {near && (
        <Button
          label={remedyTexts.near(near.name, near.moves)}
          look="primary"
          onPress={() =>
            repair.solveFor(namedGoal(near.name, exchangedGoal.width, exchangedGoal.height))
          }
        />
      )}
      <div class="swap">
        <p aria-live="polite">
          {swapping ? remedyTexts.swapping(swapping.length) : remedyTexts.check}
        </p>
        <Button
          label={swapping ? texts.cancel : remedyTexts.swap}
          look={near || swapping ? "plain" : "primary"}
          onPress={() => repair.toggleSwapping()}
        />
      </div>
      <Button
        label={remedyTexts.exchange(lastTwo)}
        onPress={() => repair.solveFor(exchangedGoal)}
      />
      <details>
        <summary>{remedyTexts.why}</summary>
        <p>{remedyTexts.argument(diagnosis)}</p>
      </details>
    </div>
  );
}
