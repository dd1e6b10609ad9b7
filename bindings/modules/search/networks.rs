//! Takes the weights of the beam's networks, which JavaScript downloads when a board needs them.

use slidepath::{Metric, Size, networks};
use slidepath_bindings::{Fault, metric_from_js};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Names the file that would give shorter answers on boards of this size, unless it is installed.
#[wasm_bindgen(js_name = missingWeights)]
pub fn missing_weights(
    width: usize,
    height: usize,
    metric: &Ts<Metric>,
) -> Result<Option<String>, Fault> {
    let name = networks::missing_weights(Size::new(width, height)?, metric_from_js(metric)?);
    Ok(name.map(String::from))
}

/// Returns false if the bytes are not that file.
#[wasm_bindgen(js_name = installWeights)]
pub fn install_weights(name: &str, bytes: &[u8]) -> bool {
    networks::install_weights(name, bytes)
}
