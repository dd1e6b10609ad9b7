//! Explains why an ordinary board cannot reach its goal, and finds the ways out.

use slidepath::Diagnosis;
use slidepath_bindings::{Fault, JsBoard, board_from_js, to_js};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Gives `undefined` when the goal can be reached, and for a variant.
#[wasm_bindgen]
pub fn diagnose(start: &JsBoard, goal: &JsBoard) -> Result<Option<Ts<Diagnosis>>, Fault> {
    Ok(Diagnosis::new(&board_from_js(start)?, &board_from_js(goal)?).as_ref().map(to_js))
}
