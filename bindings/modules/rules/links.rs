//! Reads and writes the URL fragments that share a puzzle, and formats moves for display.

use slidepath::Metric;
use slidepath::notation::{self, Request, read_tile_letters};
use slidepath_bindings::{Fault, JsBoard, board_from_js, metric_from_js, to_js};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Parses a link's fragment. Returns `undefined` if the fragment holds no puzzle, and throws if it
/// is invalid or holds a variant.
#[wasm_bindgen(js_name = readOrdinaryLink)]
pub fn read_ordinary_link(fragment: &str) -> Result<Option<Ts<Request>>, Fault> {
    Ok(Request::from_ordinary_link(fragment)?.as_ref().map(to_js))
}

/// Writes a link's fragment, without its `#`. `at` is how many of the moves have been played.
#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(
    start: &JsBoard,
    goal: &JsBoard,
    metric: &Ts<Metric>,
    moves: &str,
    at: usize,
) -> Result<String, Fault> {
    let mut request = Request::new(board_from_js(start)?);
    request.goal = board_from_js(goal)?;
    request.metric = metric_from_js(metric)?;
    request.moves = read_tile_letters(moves)?;
    request.at = at;
    Ok(request.to_link())
}

/// Writes moves as players do: `R2 D L`.
#[wasm_bindgen(js_name = tileLetters)]
pub fn tile_letters(moves: &str) -> Result<String, Fault> {
    Ok(notation::tile_letters(&read_tile_letters(moves)?, " "))
}

/// Writes moves as programming judges do: `llur`.
#[wasm_bindgen(js_name = blankLetters)]
pub fn blank_letters(moves: &str) -> Result<String, Fault> {
    Ok(notation::blank_letters(&read_tile_letters(moves)?))
}
