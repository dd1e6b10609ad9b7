// The small views that few visits open, which are downloaded together. See
// `views/shell/bundles.tsx`.

export { loadParser } from "../../core/parser";
export { Notations } from "../game/Notations";
export { QrCode } from "../game/QrCode";
export { Remedies, VariantObstacle } from "../game/Remedies";
export { EarlierPage } from "./EarlierPage";
export { ShortcutsPage } from "./ShortcutsPage";
