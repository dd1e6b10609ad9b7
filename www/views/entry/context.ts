import type { DraftEditor } from "../../entry/editor";
import { stateContext } from "../../ui/context";

export const [EditorContext, useEditor] = stateContext<DraftEditor>();
