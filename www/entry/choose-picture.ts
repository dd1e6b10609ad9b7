// "From a picture". A browser opens its file picker only during a tap, when the entry view may not
// have been downloaded yet. So this small part is in the first download, with a file input of its
// own.

import { emptyDraft } from "./draft";
import type { EntryHost } from "./host";

/**
 * Kept after the tap, because Safari may discard an input that nothing refers to while its picker
 * is open.
 */
let picker: HTMLInputElement | undefined;

/**
 * Opens the file picker, and behind it the entry view's page for pictures. Call it during a tap.
 */
export function choosePicture(host: EntryHost): void {
  const draft = host.draft.value ?? emptyDraft(host.game.puzzle.value.start);
  host.setDraft({ ...draft, step: "picture" });
  picker = Object.assign(document.createElement("input"), { type: "file", accept: "image/*" });
  picker.addEventListener("change", async () => {
    const file = picker?.files?.[0];
    if (!file) return;
    try {
      const { importPicture } = await import("./import");
      await importPicture(host, file);
    } catch (error) {
      host.game.notices.showError("load-failed", error);
    }
  });
  picker.click();
}
