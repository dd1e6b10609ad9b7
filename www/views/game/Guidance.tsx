// The top of the panel: the verdict with the move to make, or the goal with what to do.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { isUsual } from "../../game/goals";
import { texts } from "../../locales";
import { GoalPicker } from "../../ui/GoalPicker";
import { useApp } from "../context";
import { Goal, GoalButton } from "./Goal";
import { Instruction } from "./Instruction";
import { Verdict } from "./Verdict";

interface Props {
  /** Stands beside the verdict while there is a move to show. */
  beside?: ComponentChildren;
  /** Stands under the verdict while there is none. */
  children?: ComponentChildren;
}

/**
 * Draws either layout as one grid, with `Verdict` at the same place in the DOM. Screen readers
 * announce a status element when its text changes, but not when the element is replaced.
 */
export function Guidance({ beside, children }: Props): VNode {
  const app = useApp();
  const { session, repair } = app.game;
  const wantsGoals = useSignal(false);
  const goal = session.goal.value;
  const suggestion = app.suggestion.value;
  const [next, ...later] = session.upcoming.value;
  const showsMove = Boolean(suggestion ?? next) || session.searching.value;
  const hasFixedGoal = repair.hasPieces || session.isVariant.value;
  const mayChooseGoal = !showsMove && !hasFixedGoal && !session.isFollowing.value;

  function toggleGoals(): void {
    wantsGoals.value = !wantsGoals.value;
  }

  if (showsMove) wantsGoals.value = false;

  return (
    <>
      <div class={showsMove ? "guidance answer" : "guidance aim"}>
        <Verdict />
        {showsMove ? <div class="beside">{beside}</div> : <div class="aim-words">{children}</div>}
        {suggestion ? (
          <Instruction
            next={suggestion}
            note={texts.suggestion(suggestion.certain, suggestion.insteadOf)}
          />
        ) : (
          next && <Instruction next={next} later={later} />
        )}
        {mayChooseGoal ? (
          <GoalButton expanded={wantsGoals.value} onPress={toggleGoals} />
        ) : (
          (!showsMove || !isUsual(goal)) && <Goal />
        )}
      </div>
      {mayChooseGoal && wantsGoals.value && (
        <GoalPicker
          size={goal}
          chosen={app.game.goalName()}
          onChoose={(name) => app.chooseGoal(name)}
        />
      )}
    </>
  );
}
