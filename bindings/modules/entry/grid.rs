use slidepath_bindings::{JsPlacement, placement_from_js};
use wasm_bindgen::prelude::*;

/// The lines between a board's cells, in perspective: the x and y of each line's two ends.
/// There are none while the corners are crossed.
#[wasm_bindgen(js_name = gridLines)]
pub fn grid_lines(placement: &JsPlacement) -> Vec<f32> {
    let Ok(placement) = placement_from_js(placement) else { return Vec::new() };
    let shares = |count: usize| (0..=count).map(move |line| line as f32 / count as f32);
    let upright = shares(placement.size().width()).flat_map(|x| [[x, 0.0], [x, 1.0]]);
    let level = shares(placement.size().height()).flat_map(|y| [[0.0, y], [1.0, y]]);
    upright.chain(level).flat_map(placement.projection()).collect()
}
