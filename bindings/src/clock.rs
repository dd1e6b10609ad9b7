//! Timekeeping for the wasm modules. The core has no clock, and `Instant` is not available in wasm.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The global `performance` object, which windows, workers and Node all have.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: web_sys::Performance;
}

/// Returns `performance.now()`, in milliseconds.
pub fn now() -> f64 {
    CLOCK.with(web_sys::Performance::now)
}

/// Calls `step` until it returns false or the time is up. With no time, `step` is never called.
pub fn work_for(milliseconds: f64, mut step: impl FnMut() -> bool) {
    let deadline = now() + milliseconds;
    while now() < deadline && step() {}
}
