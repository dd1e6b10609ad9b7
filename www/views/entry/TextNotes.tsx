import type { VNode } from "preact";
import type { Reading, ReadText } from "../../entry/draft";
import { withRoles } from "../../entry/text-input";
import { entryTexts } from "../../locales/entry";
import { BoardPicker } from "./BoardPicker";
import { useEditor } from "./context";
import { RoleChooser } from "./RoleChooser";
import "./text-notes.css";

export function hasNotes({ count, doubt, withMoves }: ReadText & Reading): boolean {
  return count > 1 || doubt !== undefined || withMoves !== undefined;
}

interface Props {
  read: ReadText & Reading;
  /** The text was given for the goal, so only one of its boards is wanted. */
  isGoal: boolean;
}

/** Shows what the user should know or decide about a text. "Use this board" confirms what is shown. */
export function TextNotes({ read, isGoal }: Props): VNode | null {
  const editor = useEditor();
  if (!hasNotes(read)) return null;
  const moves = isGoal ? undefined : editor.writtenMoves.value;
  const roles = isGoal ? undefined : editor.roles;
  const goalDoubt = roles?.goal === undefined ? undefined : read.boards[roles.goal]?.doubt;
  const doubt = read.doubt ?? goalDoubt;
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
          defaultGoal={editor.defaultGoal}
          onChange={(chosen) => editor.edit((input) => withRoles(input, chosen))}
        />
      )}
      {!roles && read.count > 1 && <BoardPicker read={read} />}
      {moves?.moves && <p class="remark">{entryTexts.movesReadAs[moves.readAs]}</p>}
    </div>
  );
}
