import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Direction } from "../../core";
import { erased, placed, withCursor, withDigit, withNumberEnded } from "../../entry/board-input";
import type { BoardInput } from "../../entry/draft";
import { ARROWS, isIn, USES_ARROWS } from "../../platform/keyboard";
import { useEditor } from "./context";

function withCursorMoved(input: BoardInput, direction: Direction): BoardInput {
  const { width, cells, cursor } = input;
  const offset = { U: -width, D: width, L: -1, R: 1 }[direction];
  return withCursor(
    input,
    cursor === undefined ? 0 : (cursor + offset + cells.length) % cells.length,
  );
}

function editFor(
  event: KeyboardEvent,
  onGrid: boolean,
): ((input: BoardInput) => BoardInput) | undefined {
  const { key } = event;
  const direction = ARROWS[key];
  if (direction)
    return isIn(event, USES_ARROWS) ? undefined : (input) => withCursorMoved(input, direction);
  if (/^\d$/.test(key)) return (input) => withDigit(input, key);
  if (/^[x_]$/i.test(key)) return (input) => placed(withNumberEnded(input), 0);
  if (key === "Backspace" || key === "Delete") return erased;
  return onGrid && /^([ ,/]|Enter)$/.test(key) ? withNumberEnded : undefined;
}

/** Typing fills in the grid from anywhere in the view, and takes the focus there so that Space presses no button. */
export function useTyping(grid: RefObject<HTMLElement | null>): void {
  const editor = useEditor();
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (
        event.ctrlKey ||
        event.metaKey ||
        event.altKey ||
        event.defaultPrevented ||
        isIn(event, "textarea, [role=dialog]")
      )
        return;
      const { draft } = editor;
      const edit = editFor(event, event.target === grid.current);
      if (!draft || !edit) return;
      event.preventDefault();
      grid.current?.focus({ preventScroll: true });
      const { typed } = draft.step === "board" ? draft.board : draft.goal;
      if (event.key === "Enter" && !typed) editor.accept();
      else editor.edit(edit);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [editor, grid]);
}
