// Gives the entry's views the draft's editor.

import { type DraftEditor, editorOf } from "../../entry/editor";
import type { VariantEdit } from "../../entry/variant-edits";
import { useApp } from "../context";

export const useEditor = (): DraftEditor => editorOf(useApp());

/** Returns the function that edits the draft's variant. */
export function useVariantEdit(): (edit: VariantEdit) => void {
  const editor = useEditor();
  return (edit) => editor.dispatch({ kind: "edit-variant", edit });
}
