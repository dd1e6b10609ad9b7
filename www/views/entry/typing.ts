// Handles keyboard input for the grid of an ordinary board or of a variant.

import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Action, inputInView } from "../../entry/reducer";
import type { VariantEdit } from "../../entry/variant-edits";
import { ANY, GAP } from "../../game/labels";
import { ARROWS, isIn, USES_ARROWS } from "../../platform/keyboard";
import { useGame } from "../context";
import { useEditor } from "./context";

/** Returns the edit that a key makes on any grid. */
function commonEdit(event: KeyboardEvent, isOnGrid: boolean): (Action & VariantEdit) | undefined {
  const { key } = event;
  const direction = ARROWS[key];
  if (direction) return isIn(event, USES_ARROWS) ? undefined : { kind: "move-cursor", direction };
  if (/^\d$/.test(key)) return { kind: "type-digit", digit: key };
  if (key === "Backspace" || key === "Delete") return { kind: "erase" };
  return isOnGrid && /^([ ,/]|Enter)$/.test(key) ? { kind: "end-number" } : undefined;
}

function actionsOnBoard(event: KeyboardEvent, isOnGrid: boolean): Action[] {
  if (/^[x_]$/i.test(event.key)) return [{ kind: "end-number" }, { kind: "place", tile: 0 }];
  const edit = commonEdit(event, isOnGrid);
  return edit ? [edit] : [];
}

function actionsOnVariant(event: KeyboardEvent, isOnGrid: boolean): Action[] {
  const { key } = event;
  const isLabel = key === GAP || key === ANY || /^\p{Letter}$/u.test(key);
  const edits: (VariantEdit | undefined)[] = isLabel
    ? [{ kind: "end-number" }, { kind: "place", label: key.toUpperCase() }]
    : [commonEdit(event, isOnGrid)];
  return edits.flatMap((edit) => (edit ? [{ kind: "edit-variant", edit }] : []));
}

/**
 * Gives the grid the focus, and lets typing fill it in from anywhere in the view. Typing takes the
 * focus back to the grid, so that Space presses no button.
 */
export function useTyping(grid: RefObject<HTMLElement | null>): void {
  const editor = useEditor();
  const { settings } = useGame();
  useLayoutEffect(() => {
    // Do not take the focus from the paste box. Typing there can switch between the ordinary grid
    // and the variant grid, which runs this effect again.
    if (!document.activeElement?.matches("textarea")) grid.current?.focus({ preventScroll: true });

    function onKeyDown(event: KeyboardEvent): void {
      const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
      if (hasModifier || event.defaultPrevented || isIn(event, "textarea, [role=dialog]")) return;
      const { draft } = editor;
      if (!draft) return;
      const variant = draft.step === "variant" ? draft.variant : undefined;
      const isOnGrid = event.target === grid.current;
      const actions = variant ? actionsOnVariant(event, isOnGrid) : actionsOnBoard(event, isOnGrid);
      if (actions.length === 0) return;
      event.preventDefault();
      grid.current?.focus({ preventScroll: true });
      const { typed } = variant ?? inputInView(draft, settings);
      if (event.key === "Enter" && !typed) editor.accept();
      else for (const action of actions) editor.dispatch(action);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [editor, grid, settings]);
}
