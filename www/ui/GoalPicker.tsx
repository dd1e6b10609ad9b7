// The named goals as pictures, one of which can be chosen.

import type { VNode } from "preact";
import { type GoalName, goalNames, namedGoal, type Size } from "../core";
import { texts } from "../locales";
import { GoalPicture } from "./GoalPicture";

interface Props {
  size: Size;
  chosen: GoalName | undefined;
  onChoose(name: GoalName): void;
}

export function GoalPicker({ size: { width, height }, chosen, onChoose }: Props): VNode {
  return (
    <fieldset class="goal-picker">
      <legend>{texts.goal}</legend>
      {goalNames().map((name) => (
        <label key={name} class="framed-choice">
          <input
            type="radio"
            name="goal"
            aria-label={texts.goalNames[name]}
            checked={name === chosen}
            onChange={() => onChoose(name)}
          />
          <GoalPicture goal={namedGoal(name, width, height)} />
          {texts.goalNames[name]}
        </label>
      ))}
      {!chosen && <p>{texts.ownGoal}</p>}
    </fieldset>
  );
}
