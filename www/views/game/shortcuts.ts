// The keys that work wherever the focus is. ShortcutsPage.tsx lists them for the user.

import type { App } from "../../app/app";
import type { Direction } from "../../core";
import { ARROWS, isIn, USES_ARROWS } from "../../platform/keyboard";

const TAKES_TEXT = "input[type=text], input[type=number], textarea";
/**
 * A tile can keep the focus after a swap, when it is no longer a tab stop. Space then means the
 * next move.
 */
const PRESSED_BY_SPACE = "button:not([tabindex='-1']), summary, select, input:not([type=range])";

/**
 * Keyed by physical position (`event.code`), so that the keys are the same on every keyboard
 * layout.
 */
const WASD: Record<string, Direction> = { KeyW: "U", KeyA: "L", KeyS: "D", KeyD: "R" };

/** Using one of these shows that the user knows where the focus is. */
const FOCUS_KEYS = ["Tab", "Enter", "Escape"];

/** Returns what a key does, or undefined if it is left to the browser. */
function actionFor(
  event: KeyboardEvent,
  app: App,
  isFocusedByPointer: boolean,
): (() => void) | undefined {
  const { session } = app.game;
  const key = event.key?.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return () => session.step(event.shiftKey ? 1 : -1);
    return key === "y" ? () => session.step(1) : undefined;
  }
  if (key === " ") {
    if (event.shiftKey) return () => session.step(-1);
    return isFocusedByPointer || !isIn(event, PRESSED_BY_SPACE) ? () => app.next() : undefined;
  }
  if (key === "?") return () => app.showPage("shortcuts");
  if (key === "escape") return app.page.value ? () => app.closePage() : undefined;
  if (isIn(event, USES_ARROWS)) return undefined;
  if (key === "n") return () => app.nextGroup();
  const direction = ARROWS[event.key] ?? WASD[event.code];
  return direction && (() => session.push(direction));
}

export function listenToKeys(app: App): void {
  // A click leaves the focus on its button, but Space should then make the next move, not press
  // that button.
  let isFocusedByPointer = false;
  addEventListener("pointerdown", () => {
    isFocusedByPointer = true;
  });

  addEventListener("keydown", (event) => {
    if (FOCUS_KEYS.includes(event.key)) isFocusedByPointer = false;
    const isTyping = app.draft.value !== undefined || isIn(event, TAKES_TEXT);
    if (event.altKey || event.defaultPrevented || isTyping) return;
    const action = actionFor(event, app, isFocusedByPointer);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
