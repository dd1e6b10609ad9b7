use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The global one, which windows, workers and Node all have.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: web_sys::Performance;
}

pub fn now() -> f64 {
    CLOCK.with(web_sys::Performance::now)
}

/// Steps for about this long, or until a step says that there is no more to do.
pub fn work_for(milliseconds: f64, mut step: impl FnMut() -> bool) {
    let deadline = now() + milliseconds;
    while now() < deadline && step() {}
}
