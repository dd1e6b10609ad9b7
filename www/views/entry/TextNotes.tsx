// Shows what the user should know or decide about a pasted text.

import type { VNode } from "preact";
import type { Board } from "../../core";
import type { Roles } from "../../entry/roles";
import { goalIn, type PickedText, rolesIn } from "../../entry/text-input";
import { sameBoard } from "../../game/boards";
import { entryTexts } from "../../locales/entry";
import { BoardPicker } from "./BoardPicker";
import { useEditor } from "./context";
import { RoleChooser } from "./RoleChooser";
import "./text-notes.css";

export function hasNotes({ count, doubt, withMoves }: PickedText): boolean {
  return count > 1 || doubt !== undefined || withMoves !== undefined;
}

interface Props {
  parsed: PickedText;
  /** The text was given for the goal, so only one of its boards is wanted. */
  isGoal: boolean;
  /** The draft's goal, if it is whole. */
  goal: Board | undefined;
}

/**
 * Returns the choice of a start and a goal. No board is marked as the goal once the user has set
 * another.
 */
function rolesOf(parsed: PickedText, goal: Board | undefined): Roles | undefined {
  const roles = rolesIn(parsed);
  const picked = goalIn(parsed);
  if (!roles || (picked && goal && sameBoard(picked, goal))) return roles;
  return { ...roles, goal: undefined };
}

/**
 * Draws a parsed text's warnings and its choice of boards. "Use this board" accepts what is shown.
 */
export function TextNotes({ parsed, isGoal, goal }: Props): VNode | null {
  const editor = useEditor();
  if (!hasNotes(parsed)) return null;
  const moves = isGoal ? undefined : editor.entered.value?.writtenMoves;
  const roles = isGoal ? undefined : rolesOf(parsed, goal);
  const goalDoubt = roles?.goal === undefined ? undefined : parsed.boards[roles.goal]?.doubt;
  const doubt = parsed.doubt ?? goalDoubt;
  // A board that is labelled as a goal needs no start when it is entered as the goal.
  const isSettled = isGoal && doubt?.kind === "GoalWithoutStart";
  const warnings = [
    doubt && !isSettled && entryTexts.question(doubt),
    moves?.illegalAt && entryTexts.illegal(moves.illegalAt, moves.length),
  ].filter(Boolean);
  return (
    <div class="text-notes">
      {warnings.length > 0 && (
        <div class="notice">
          <p role="alert">{warnings.join(" ")}</p>
        </div>
      )}
      {roles && !doubt && <p class="remark">{entryTexts.twoBoards}</p>}
      {roles && (
        <RoleChooser
          roles={roles}
          defaultGoal={editor.expectedGoal}
          onChange={(chosen) => editor.dispatch({ kind: "choose-roles", roles: chosen })}
        />
      )}
      {!roles && parsed.count > 1 && <BoardPicker parsed={parsed} />}
      {moves?.moves && <p class="remark">{entryTexts.movesReadAs[moves.readAs]}</p>}
    </div>
  );
}
