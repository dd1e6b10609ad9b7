//! The part of watching a real puzzle that runs on the page's own thread.

use slidepath::notation::plain_letters;
use slidepath::picture;
use slidepath_bindings::{Fault, JsBoard, board_from_js};
use wasm_bindgen::prelude::*;

/// The fewest moves from one board to another, if they are few enough to have gone unseen.
#[wasm_bindgen(js_name = wayBetween)]
pub fn way_between(from: &JsBoard, to: &JsBoard) -> Result<Option<String>, Fault> {
    let way = picture::way_between(&board_from_js(from)?, &board_from_js(to)?);
    Ok(way.as_deref().map(plain_letters))
}
