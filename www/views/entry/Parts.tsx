// The switch between entering the puzzle and entering its goal.

import type { VNode } from "preact";
import { type Board, nameOfGoal } from "../../core";
import { isUsual } from "../../game/goals";
import { texts } from "../../locales";
import { entryTexts } from "../../locales/entry";
import { GoalPicture } from "../../ui/GoalPicture";

interface Props {
  isOnBoard: boolean;
  /**
   * The goal, if it is complete. The switch previews it, and names it unless it is the usual one.
   */
  goal: Board | undefined;
  onBoard(): void;
  onGoal(): void;
}

function nameOf(goal: Board): string {
  const name = nameOfGoal(goal);
  return name ? texts.goalNames[name] : entryTexts.ownGoal;
}

export function Parts({ isOnBoard, goal, onBoard, onGoal }: Props): VNode {
  const isUnusual = goal && !isUsual(goal);
  return (
    <div class="entry-parts" role="radiogroup" aria-label={entryTexts.part}>
      <label>
        <input type="radio" name="part" checked={isOnBoard} onChange={onBoard} />
        <span>{entryTexts.puzzle}</span>
      </label>
      <label data-unusual={isUnusual || undefined}>
        <input
          type="radio"
          name="part"
          aria-label={texts.goal}
          checked={!isOnBoard}
          onChange={onGoal}
        />
        <span>
          {isUnusual ? entryTexts.goalIs(nameOf(goal)) : texts.goal}
          {goal && <GoalPicture goal={goal} />}
        </span>
      </label>
    </div>
  );
}
