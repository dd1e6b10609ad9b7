// The oldest browsers that run the page. This list sets the build's target, and the advice shown
// in older browsers. tools/browsers/check.ts checks the built styles and scripts against it.

/** The limits are `color-mix()` in Chrome, `:has()` in Firefox, and WebAssembly SIMD in Safari. */
export const OLDEST_BROWSERS = ["Chrome 111", "Firefox 121", "Safari 16.4"];
