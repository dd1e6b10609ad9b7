import { ARROWS, isIn, USES_ARROWS } from "../../platform/keyboard";
import type { Session } from "../session";

const USES_SPACE = "button, summary, select, textarea, input:not([type=range])";
const USES_UNDO = "input[type=text], textarea";

/** Wherever the focus is, arrows slide tiles, Space makes the next move, and the usual shortcuts undo and redo. */
export function listenToKeys(session: Session, isSuspended: () => boolean): void {
  addEventListener("keydown", (event) => {
    const direction = ARROWS[event.key];
    const letter = event.key?.toLowerCase();
    if (event.altKey || event.defaultPrevented || isSuspended()) return;
    if (event.ctrlKey || event.metaKey) {
      if ((letter !== "z" && letter !== "y") || isIn(event, USES_UNDO)) return;
      session.stride(letter === "y" || event.shiftKey ? 1 : -1);
    } else if (letter === " ") {
      if (session.moves.value === "" || isIn(event, USES_SPACE)) return;
      session.stride(event.shiftKey ? -1 : 1);
    } else {
      if (!direction || isIn(event, USES_ARROWS)) return;
      session.push(direction);
    }
    event.preventDefault();
  });
}
