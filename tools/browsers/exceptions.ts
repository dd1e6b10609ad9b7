// The allow list for check.ts: features that the site may use although a supported browser lacks
// them.

const LOOKS = "only the looks differ without it";
const NO_POINTER = "iOS has no mouse pointer to change";
const NOT_BUILT_IN = "a member of our own or of a library, named like a built-in one";

/** Each feature, as the check names it, and why the page works without it. */
export const EXCEPTIONS: Record<string, string> = {
  "@page": "the browser prints with its own margins",
  "@property": "it only makes restyling the tiles faster",
  "cursor: crosshair": NO_POINTER,
  "cursor: default": NO_POINTER,
  "cursor: grab": NO_POINTER,
  "cursor: pointer": NO_POINTER,
  "font-family: ui-monospace": "other fonts follow it in the list",
  "forced-color-adjust": "Safari has no forced colours",
  "forced-color-adjust: none": "Safari has no forced colours",
  "overflow-anchor": "it turns off scroll anchoring, which such a browser does not do",
  "overflow-anchor: none": "it turns off scroll anchoring, which such a browser does not do",
  resize: LOOKS,
  "resize: none": LOOKS,
  "scrollbar-color": LOOKS,
  "scrollbar-width": LOOKS,
  "scrollbar-width: thin": LOOKS,
  "text-wrap": LOOKS,
  "text-wrap: balance": LOOKS,
  "user-select": "the build adds -webkit-user-select",

  ".detached": "wasm-bindgen tests for it",
  "Symbol.dispose": "wasm-bindgen tests for it",
  ".dispose": "wasm-bindgen tests for it",
  ".moveBefore": "Preact tests for it",
  ".getDisplayMedia": "watching the screen is offered only where it exists",
  documentPictureInPicture: "the floating window is offered only where it exists",
  ".requestWindow": "the floating window is offered only where it exists",
  ".imageSmoothingQuality": "setting it does nothing where it is missing",
  "navigator.share": "the link is copied instead",
  "navigator.wakeLock": "it is tested for, and the screen may sleep without it",
  ".released": "it is read only from a wake lock that was granted",
  requestIdleCallback: "setTimeout stands in for it",

  ".details": NOT_BUILT_IN,
  ".displayName": NOT_BUILT_IN,
  ".handler": NOT_BUILT_IN,
  ".limits": NOT_BUILT_IN,
  ".memory": NOT_BUILT_IN,
};
