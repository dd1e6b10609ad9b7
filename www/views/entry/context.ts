// Gives the entry's views the draft's editor.

import { type DraftEditor, editorOf } from "../../entry/editor";
import { useApp } from "../context";

export const useEditor = (): DraftEditor => editorOf(useApp());
