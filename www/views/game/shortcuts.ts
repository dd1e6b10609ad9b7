import type { Direction } from "../../core";
import type { Session } from "../../game/session";
import { ARROWS, isIn, USES_ARROWS } from "../../platform/keyboard";

const TAKES_TEXT = "input[type=text], textarea";
const PRESSED_BY_SPACE = "button, summary, select, input:not([type=range])";

/** By place on the keyboard, so that they lie alike on every layout. */
const WASD: Record<string, Direction> = { KeyW: "U", KeyA: "L", KeyS: "D", KeyD: "R" };

/** Using one of these shows that the user knows where the focus is. */
const FOCUS_KEYS = ["Tab", "Enter", "Escape"];

/** Wherever the focus is, arrows and WASD slide tiles, Space makes the next move, and the usual shortcuts undo and redo. */
export function listenToKeys(
  session: Session,
  isSuspended: () => boolean,
  onNext: () => void,
): void {
  // A click leaves the focus on its control, but whoever then presses Space means the game.
  let focusedByPointer = false;
  addEventListener("pointerdown", () => {
    focusedByPointer = true;
  });

  addEventListener("keydown", (event) => {
    const direction = ARROWS[event.key] ?? WASD[event.code];
    const letter = event.key?.toLowerCase();
    if (FOCUS_KEYS.includes(event.key)) focusedByPointer = false;
    if (event.altKey || event.defaultPrevented || isSuspended() || isIn(event, TAKES_TEXT)) return;
    if (event.ctrlKey || event.metaKey) {
      if (letter !== "z" && letter !== "y") return;
      session.step(letter === "y" || event.shiftKey ? 1 : -1);
    } else if (letter === " ") {
      if (event.shiftKey) session.step(-1);
      else if (focusedByPointer || !isIn(event, PRESSED_BY_SPACE)) onNext();
      else return;
    } else {
      if (!direction || isIn(event, USES_ARROWS)) return;
      session.push(direction);
    }
    event.preventDefault();
  });
}
