// The puzzles that were replaced while they held some work. A press brings one back as it was left.

import type { VNode } from "preact";
import { isFinished, keyOf, type Scene } from "../../app/visit";
import type { Board } from "../../core";
import { toySize } from "../../game/labels";
import { movesMade } from "../../game/status";
import { texts } from "../../locales";
import { GoalPicture } from "../../ui/GoalPicture";
import { Icon } from "../../ui/Icon";
import { Panel } from "../../ui/Panel";
import { useApp } from "../context";

/**
 * Returns the board to draw, unless the scene is an unfinished entry, and the words for the scene.
 */
function describe(scene: Scene): { board?: Board; title: string; state: string } {
  const { timeline, puzzle } = scene.game;
  const words = texts.earlier;
  if (scene.activity.kind === "entering") return { title: words.draft, state: words.draftState };

  const made = movesMade(timeline);
  let state = made === 0 ? words.untouched : texts.status.playing(made, timeline.metric);
  if (isFinished(scene)) state = texts.status.solved(made, timeline.metric);
  else if (scene.activity.kind === "lesson") state = words.inLesson(state);
  else if (timeline.solution) state = words.withSolution(state);
  const title = `${texts.sizeChoice(toySize(timeline.board))} · ${words.origins[puzzle.origin]}`;
  return { board: timeline.board, title, state };
}

export function EarlierPage(): VNode {
  const app = useApp();
  const scenes = app.earlier.value;
  return (
    <Panel title={texts.pages.earlier} onBack={() => app.closePage()}>
      <p class="remark">{scenes.length > 0 ? texts.earlier.about : texts.earlier.none}</p>
      {scenes.map((scene) => {
        const { board, title, state } = describe(scene);
        return (
          <button
            key={keyOf(scene)}
            type="button"
            class="button earlier"
            onClick={() => app.reopen(scene)}
          >
            <span class="thumbnail" aria-hidden="true">
              {board ? <GoalPicture goal={board} /> : <Icon name="enter" />}
            </span>
            <span>
              {title} <small>{state}</small>
            </span>
            <Icon name="next" />
          </button>
        );
      })}
    </Panel>
  );
}
