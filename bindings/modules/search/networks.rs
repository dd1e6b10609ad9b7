//! Installs the weights of the beam's neural networks. They are not part of this module's download:
//! JavaScript fetches them when a board needs them.

use slidepath::{Metric, Size, networks};
use slidepath_bindings::{Fault, metric_from_js};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Returns the name of the weights file for this size and metric. Returns `undefined` if there is
/// no such network, or if it is already installed.
#[wasm_bindgen(js_name = missingWeights)]
pub fn missing_weights(
    width: usize,
    height: usize,
    metric: &Ts<Metric>,
) -> Result<Option<String>, Fault> {
    let name = networks::missing_weights(Size::new(width, height)?, metric_from_js(metric)?);
    Ok(name.map(String::from))
}

/// Installs a weights file. Returns false if the bytes are not the file of that name.
#[wasm_bindgen(js_name = installWeights)]
pub fn install_weights(name: &str, bytes: &[u8]) -> bool {
    networks::install_weights(name, bytes)
}
