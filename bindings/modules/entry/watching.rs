//! The part of watching a real puzzle that runs on the page's own thread.

use slidepath::notation::plain_letters;
use slidepath::picture;
use slidepath_bindings::{Fault, JsBoard, board_from_js};
use wasm_bindgen::prelude::*;

/// Returns the shortest sequence of moves between two boards, to fill in moves that the camera
/// missed. Returns `undefined` if the boards are too many moves apart for that to be plausible.
#[wasm_bindgen(js_name = wayBetween)]
pub fn way_between(from: &JsBoard, to: &JsBoard) -> Result<Option<String>, Fault> {
    let way = picture::way_between(&board_from_js(from)?, &board_from_js(to)?);
    Ok(way.as_deref().map(plain_letters))
}
