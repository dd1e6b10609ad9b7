/**
 * The oldest browsers that run the page: the build's target, and the advice to those who have older
 * ones. Chrome's is set by `color-mix()`, Firefox's by `:has()`, and Safari's by WebAssembly SIMD.
 * The tests check the built styles and scripts against this list (see tools/browsers/check.ts).
 */
export const OLDEST_BROWSERS = ["Chrome 111", "Firefox 121", "Safari 16.4"];
