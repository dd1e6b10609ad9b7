import type { VNode } from "preact";
import type { Reading } from "../../core/reader";
import { entryTexts } from "../../locales/entry";
import type { ReadText } from "../draft";
import { possibleGoal } from "../text-input";
import { BoardPicker, GoalQuestion } from "./BoardChoice";
import { useEditor } from "./context";
import "./text-notes.css";

export function hasNotes({ count, warning, withMoves }: ReadText & Reading): boolean {
  return count > 1 || warning !== undefined || withMoves !== undefined;
}

interface Props {
  read: ReadText & Reading;
  /** The text was given for the goal, so it is only one board that is wanted of it. */
  isGoal: boolean;
}

/** What the user should know or decide about a text that was read. None of it holds up "Use this board". */
export function TextNotes({ read, isGoal }: Props): VNode | null {
  const { writtenMoves } = useEditor();
  if (!hasNotes(read)) return null;
  const moves = isGoal ? undefined : writtenMoves.value;
  const second = isGoal ? undefined : possibleGoal(read);
  const warning = read.warning ?? (read.secondIsGoal ? read.boards[1]?.warning : undefined);
  const warnings = [
    warning && (read.warning ? entryTexts.assumed : entryTexts.assumedOfGoal)(warning),
    moves?.illegalAt && entryTexts.illegal(moves.illegalAt, moves.length),
  ].filter(Boolean);
  return (
    <div class="text-notes">
      {second && <GoalQuestion second={second} answer={read.secondIsGoal} />}
      {read.count > 1 && (!second || read.secondIsGoal === false) && <BoardPicker read={read} />}
      {moves?.moves && <p class="remark">{entryTexts.movesReadAs[moves.readAs]}</p>}
      {warnings.length > 0 && (
        <div class="notice">
          <p role="alert">{warnings.join(" ")}</p>
        </div>
      )}
    </div>
  );
}
