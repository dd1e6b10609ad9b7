// Drives the draft's editor as the entry view does.

import { editorOf } from "../../www/entry/editor";
import { goalInput } from "../../www/entry/goal-input";

/** Adds the entry's actions to a page of `openApp`. */
export function withEntry(page) {
  const editor = editorOf(page.app);
  const act = (kind, details = {}) => editor.dispatch({ kind, ...details });
  return {
    ...page,
    editor,
    act,
    input: () => editor.draft.board,
    goalCells: () => goalInput(editor.draft, page.app.game.settings).cells,
    paste: (text) => act("paste", { text }),
    chooseGoal: (name) => act("choose-goal", { name }),
    tap(...cells) {
      for (const cell of cells) act("tap", { cell });
    },
    place(...tiles) {
      for (const tile of tiles) act("place", { tile });
    },
    resize(...sizes) {
      for (const [width, height] of sizes) act("resize", { size: { width, height } });
    },
  };
}
