// The current goal as a small picture, named whenever it is not the usual one.

import type { VNode } from "preact";
import type { Game } from "../../game/game";
import { isUsual } from "../../game/goals";
import { texts } from "../../locales";
import { GoalPicture } from "../../ui/GoalPicture";
import { Icon } from "../../ui/Icon";
import { useGame } from "../context";
import { shapeOf } from "./geometry";

function captionOf(game: Game): string {
  if (isUsual(game.session.goal.value) || game.repair.hasPieces) return texts.goal;
  return texts.goalCaption(game.goalName());
}

/** A component of its own, so that it is redrawn only when the goal changes. */
function Picture(): VNode {
  const { session, tileImages } = useGame();
  const goal = session.goal.value;
  const photo = tileImages.photo.value;
  const makesThePhoto = photo && `${photo.parts}` === `${photo.goal?.tiles}`;
  if (!makesThePhoto) return <GoalPicture goal={goal} />;
  return <img class="goal-picture" src={photo.url} alt={texts.photoGoal} style={shapeOf(goal)} />;
}

export function Goal(): VNode {
  return (
    <div class="goal">
      <Picture />
      <span>{captionOf(useGame())}</span>
    </div>
  );
}

/** The same picture as a button that opens the choice of goals. */
export function GoalButton({ expanded, onPress }: { expanded: boolean; onPress(): void }): VNode {
  return (
    <div class="goal">
      <Picture />
      <button
        type="button"
        aria-label={texts.changeGoal}
        title={texts.changeGoal}
        aria-expanded={expanded}
        onClick={onPress}
      >
        {captionOf(useGame())}
        <Icon name="expand" />
      </button>
    </div>
  );
}
