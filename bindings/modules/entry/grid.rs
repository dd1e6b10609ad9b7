//! Computes the grid that the page draws over a picture, to show where the board was found.

use slidepath_bindings::{JsPlacement, placement_from_js};
use wasm_bindgen::prelude::*;

/// Returns the lines of a board's grid, in perspective, as `x1, y1, x2, y2` for each line. Returns
/// no lines if the placement is invalid, as when its corners are crossed.
#[wasm_bindgen(js_name = gridLines)]
pub fn grid_lines(placement: &JsPlacement) -> Vec<f32> {
    let Ok(placement) = placement_from_js(placement) else { return Vec::new() };
    let (width, height) = (placement.size().width(), placement.size().height());
    // The ends of each line, on a board that spans 0 to 1 on both axes.
    let mut ends = Vec::new();
    for column in 0..=width {
        let x = column as f32 / width as f32;
        ends.extend([[x, 0.0], [x, 1.0]]);
    }
    for row in 0..=height {
        let y = row as f32 / height as f32;
        ends.extend([[0.0, y], [1.0, y]]);
    }
    ends.into_iter().flat_map(placement.projection()).collect()
}
