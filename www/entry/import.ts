// Hands a text or a file to the draft's editor. It is downloaded when first needed.

import { loadParser } from "../core/parser";
import { isImage } from "../pictures/header";
import { showWaitFor } from "../platform/waiting";
import { editorOf } from "./editor";
import type { EntryHost } from "./host";

/** Opens a text, a text file or a picture in the entry view. */
export async function importSource(host: EntryHost, source: string | File): Promise<void> {
  await showWaitFor(loadParser());
  const editor = editorOf(host);
  try {
    if (typeof source !== "string" && (await isImage(source)))
      await editor.pictureReader.take(source);
    else await editor.take(source);
  } catch (error) {
    host.game.notices.showError("unreadable-file", error);
  }
}

/** Reads a file as the scrambled picture, unless the user has left the entry view meanwhile. */
export async function importPicture(host: EntryHost, file: File): Promise<void> {
  await loadParser();
  if (host.draft.value) await editorOf(host).pictureReader.open("scrambled", file);
}
