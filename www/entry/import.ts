import { loadReader } from "../core/reader";
import { isImage } from "../pictures/header";
import { editorOf } from "./editor";
import type { Entry } from "./entry";

export async function importSource(entry: Entry, source: string | File): Promise<void> {
  await loadReader();
  const editor = editorOf(entry);
  try {
    if (typeof source !== "string" && (await isImage(source)))
      return editor.pictureReader.take(source);
    await editor.take(source);
  } catch (error) {
    entry.game.notices.showError("unreadable-file", error);
  }
}
