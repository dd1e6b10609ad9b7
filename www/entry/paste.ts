// Listens for whatever is pasted, dropped or shared, anywhere on the page.

import { isIn } from "../platform/keyboard";
import { takeShared } from "../platform/share";
import { showWaitFor } from "../platform/waiting";
import type { EntryHost } from "./host";

/** Opens any text, file or picture that is pasted, dropped or shared in the entry view. */
export function acceptPasteAndDrop(host: EntryHost): void {
  async function open(source: string | File): Promise<void> {
    try {
      const { importSource } = await showWaitFor(import("./import"));
      await importSource(host, source);
    } catch (error) {
      host.game.notices.showError("load-failed", error);
    }
  }

  function take(event: Event, data: DataTransfer | null): void {
    if (event.type === "drop" && isIn(event, "input[type=file]")) return;
    const text = data?.getData("text/plain") ?? "";
    const file = data?.files[0];
    // Choose between the file and the text. Copied spreadsheet cells also come as a picture, and a
    // copied file also comes as its name.
    if (file && (event.type === "drop" || !text.trim() || text.trim() === file.name)) {
      open(file);
    } else if (text.trim() && !isIn(event, "textarea")) {
      open(text);
    } else {
      return;
    }
    event.preventDefault();
  }

  takeShared().then(
    (file) => file && open(file),
    (error) => host.game.notices.showError("unreadable-file", error),
  );
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
}
