// Chooses the start and the goal among the boards of a text.

import type { VNode } from "preact";
import type { Board } from "../../core";
import { exchanged, possibleGoals, type Roles, withGoal, withStart } from "../../entry/roles";
import { isUsual } from "../../game/goals";
import { texts } from "../../locales";
import { entryTexts } from "../../locales/entry";
import { Button } from "../../ui/Button";
import { GoalPicture } from "../../ui/GoalPicture";
import "./role-chooser.css";

interface Props {
  roles: Roles;
  /** The goal that applies when none of the boards is chosen as the goal. */
  defaultGoal: Board | undefined;
  onChange(roles: Roles): void;
}

/** Shows the boards of a text as two rows of thumbnails: one to choose the start, one the goal. */
export function RoleChooser({ roles, defaultGoal, onChange }: Props): VNode {
  const goals = possibleGoals(roles);
  const defaultName =
    defaultGoal && isUsual(defaultGoal) ? entryTexts.usualGoal : entryTexts.myGoal;
  return (
    <div class="role-chooser">
      <span aria-hidden="true">{entryTexts.start}</span>
      <div class="role-row">
        <div class="thumbnails" role="radiogroup" aria-label={entryTexts.start}>
          {roles.boards.map((board, index) => (
            <Thumbnail
              key={index}
              group="start"
              board={board}
              index={index}
              checked={index === roles.start}
              onChoose={() => onChange(withStart(roles, index))}
            />
          ))}
        </div>
        <Button
          label={entryTexts.exchange}
          text={entryTexts.exchangeBriefly}
          look="quiet"
          disabled={roles.goal === undefined}
          onPress={() => onChange(exchanged(roles))}
        />
      </div>
      <span aria-hidden="true">{texts.goal}</span>
      <div class="role-row" role="radiogroup" aria-label={texts.goal}>
        <div class="thumbnails">
          {roles.boards.map(
            (board, index) =>
              goals.includes(index) && (
                <Thumbnail
                  key={index}
                  group="goal"
                  board={board}
                  index={index}
                  checked={index === roles.goal}
                  onChoose={() => onChange(withGoal(roles, index))}
                />
              ),
          )}
        </div>
        <label class="framed-choice default-goal">
          <input
            type="radio"
            name="goal-role"
            checked={roles.goal === undefined}
            onChange={() => onChange(withGoal(roles, undefined))}
          />
          {defaultName}
        </label>
      </div>
    </div>
  );
}

interface ThumbnailProps {
  group: "start" | "goal";
  board: Board;
  index: number;
  checked: boolean;
  onChoose(): void;
}

function Thumbnail({ group, board, index, checked, onChoose }: ThumbnailProps): VNode {
  return (
    <label class="framed-choice">
      <input
        type="radio"
        name={`${group}-role`}
        aria-label={entryTexts.foundBoard(index + 1, board.tiles)}
        checked={checked}
        onChange={onChoose}
      />
      {/* The picture calls itself a goal, so screen readers get the radio button's name instead. */}
      <span aria-hidden="true">
        <GoalPicture goal={board} />
      </span>
    </label>
  );
}
