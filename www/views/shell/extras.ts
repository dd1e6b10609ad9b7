// The small views that few visits open, which are downloaded together. See `views/shell/bundles.tsx`.

export { QrCode } from "../game/QrCode";
export { EarlierPage } from "./EarlierPage";
export { ShortcutsPage } from "./ShortcutsPage";
