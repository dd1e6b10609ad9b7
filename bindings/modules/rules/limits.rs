//! Exports the core's limits and defaults, so that the page does not keep copies of these numbers.

use serde::Serialize;
use slidepath::notation::MAX_MOVES;
use slidepath::picture::Raster;
use slidepath::{Metric, Prover, Size};
use slidepath_bindings::{Fault, JsBoard, board_from_js, to_js};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    min_side: usize,
    max_side: usize,
    max_moves: usize,
}

#[wasm_bindgen]
pub fn limits() -> Ts<Limits> {
    to_js(&Limits { min_side: Size::MIN_SIDE, max_side: Size::MAX_SIDE, max_moves: MAX_MOVES })
}

/// What to expect when solving boards of one goal.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Strategy {
    /// Whether `solveByTable` answers, so that no search is needed.
    has_complete_table: bool,
    proof_is_likely: bool,
    /// The default time limit of a search.
    seconds: u32,
}

#[wasm_bindgen(js_name = strategyFor)]
pub fn strategy_for(goal: &JsBoard) -> Result<Ts<Strategy>, Fault> {
    let goal = board_from_js(goal)?;
    // None of the three fields depends on the metric.
    let strategy = slidepath::Strategy::for_boards(&goal, &goal, Metric::Single);
    Ok(to_js(&Strategy {
        has_complete_table: strategy.prover == Prover::CompleteTable,
        proof_is_likely: strategy.proof_is_likely,
        seconds: strategy.time_limit.as_secs() as u32,
    }))
}

/// Returns the width and height to which a picture should be scaled for reading. Throws if the
/// picture has too many pixels.
#[wasm_bindgen(js_name = pictureExtent)]
pub fn picture_extent(width: u32, height: u32) -> Result<Vec<u32>, Fault> {
    Ok(Raster::extent_for(width, height)?.to_vec())
}
