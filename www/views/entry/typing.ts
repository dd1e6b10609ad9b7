// The keyboard's part in filling a grid.

import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Action, inputInView } from "../../entry/reducer";
import { ARROWS, isIn, USES_ARROWS } from "../../platform/keyboard";
import { useGame } from "../context";
import { useEditor } from "./context";

function actionsFor(event: KeyboardEvent, isOnGrid: boolean): Action[] {
  const { key } = event;
  const direction = ARROWS[key];
  if (direction) return isIn(event, USES_ARROWS) ? [] : [{ kind: "move-cursor", direction }];
  if (/^\d$/.test(key)) return [{ kind: "type-digit", digit: key }];
  if (/^[x_]$/i.test(key)) return [{ kind: "end-number" }, { kind: "place", tile: 0 }];
  if (key === "Backspace" || key === "Delete") return [{ kind: "erase" }];
  return isOnGrid && /^([ ,/]|Enter)$/.test(key) ? [{ kind: "end-number" }] : [];
}

/** Typing fills in the grid from anywhere in the view, and takes the focus there so that Space presses no button. */
export function useTyping(grid: RefObject<HTMLElement | null>): void {
  const editor = useEditor();
  const { settings } = useGame();
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
      if (hasModifier || event.defaultPrevented || isIn(event, "textarea, [role=dialog]")) return;
      const { draft } = editor;
      const actions = actionsFor(event, event.target === grid.current);
      if (!draft || actions.length === 0) return;
      event.preventDefault();
      grid.current?.focus({ preventScroll: true });
      if (event.key === "Enter" && !inputInView(draft, settings).typed) editor.accept();
      else for (const action of actions) editor.dispatch(action);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [editor, grid, settings]);
}
