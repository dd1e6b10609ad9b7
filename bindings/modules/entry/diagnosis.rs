//! Explains why an ordinary board cannot reach its goal, and suggests how to make it solvable.

use slidepath::Diagnosis;
use slidepath_bindings::{Fault, JsBoard, board_from_js, to_js};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Explains why `start` cannot reach `goal`. Returns `undefined` if it can, and for a variant.
#[wasm_bindgen]
pub fn diagnose(start: &JsBoard, goal: &JsBoard) -> Result<Option<Ts<Diagnosis>>, Fault> {
    Ok(Diagnosis::new(&board_from_js(start)?, &board_from_js(goal)?).as_ref().map(to_js))
}
