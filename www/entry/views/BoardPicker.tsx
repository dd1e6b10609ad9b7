import type { VNode } from "preact";
import type { Board } from "../../core";
import { entryTexts } from "../../locales/entry";
import { Button } from "../../ui/Button";
import { GoalPicture } from "../../ui/GoalPicture";
import { Select } from "../../ui/Select";
import type { ReadText } from "../draft";
import { withPicked, withSecondAsGoal } from "../text-input";
import { useEditor } from "./context";

/** It stays in view once answered, so that a slip can be taken back. */
export function GoalQuestion({ second, answer }: { second: Board; answer?: boolean }): VNode {
  const editor = useEditor();
  return (
    <div class="goal-question" role="radiogroup" aria-label={entryTexts.secondIsGoal}>
      <GoalPicture goal={second} />
      <p>{entryTexts.secondIsGoal}</p>
      {[true, false].map((choice) => (
        <label key={choice} class="framed-choice">
          <input
            type="radio"
            name="second-is-goal"
            checked={choice === answer}
            onChange={() => editor.edit((now) => withSecondAsGoal(now, choice))}
          />
          {choice ? entryTexts.yes : entryTexts.no}
        </label>
      ))}
    </div>
  );
}

export function BoardPicker({ read: { boards, count, picked } }: { read: ReadText }): VNode {
  const editor = useEditor();
  const pick = (index: number): void => editor.edit((now) => withPicked(now, index));
  return (
    <>
      <div class="board-picker">
        <Button
          label={entryTexts.previousBoard}
          icon="previous"
          iconOnly
          disabled={picked === 0}
          onPress={() => pick(picked - 1)}
        />
        <Select
          label={entryTexts.whichBoard}
          choices={[...boards.keys()]}
          chosen={picked}
          describe={(index) => entryTexts.boardOf(index + 1, count)}
          onChoose={pick}
        />
        <Button
          label={entryTexts.nextBoard}
          icon="previous"
          iconOnly
          disabled={picked === boards.length - 1}
          onPress={() => pick(picked + 1)}
        />
      </div>
      {count > boards.length && <p class="remark">{entryTexts.onlyFirst(boards.length)}</p>}
    </>
  );
}
