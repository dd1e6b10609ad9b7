import { loadReader } from "../core/reader";
import { editorOf } from "./editor";
import type { Entry } from "./entry";

export async function importSource(entry: Entry, source: string | File): Promise<void> {
  await loadReader();
  const editor = editorOf(entry);
  if (typeof source !== "string" && source.type.startsWith("image/"))
    return editor.pictureReader.take(source);
  await editor
    .take(source)
    .catch((error) => entry.game.notices.showError("unreadable-file", error));
}
