/**
 * The oldest browsers that run the page: the build's target, and the advice to those who have older
 * ones. Chrome's is set by `svh`, Firefox's by `:has()`, and Safari's by WebAssembly SIMD.
 */
export const OLDEST_BROWSERS = ["Chrome 108", "Firefox 121", "Safari 16.4"];
