import { stateContext } from "../../ui/context";
import type { DraftEditor } from "../editor";

export const [EditorContext, useEditor] = stateContext<DraftEditor>();
