//! The rules of variants that the page's first download leaves out: reading their links, making
//! their boards, and deciding whether they can be solved.

use serde::Serialize;
use slidepath::notation::Request;
use slidepath::reasons::{Mismatch, Obstacle, obstacle_between};
use slidepath::{Board, PuzzleError, Size};
use slidepath_bindings::{Fault, JsBoard, board_from_js, board_to_js, labels_of, to_js};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Parses a link's fragment, which may hold a variant. Returns `undefined` if the fragment holds no
/// puzzle, and throws if it is invalid.
#[wasm_bindgen(js_name = readAnyLink)]
pub fn read_any_link(fragment: &str) -> Result<Option<Ts<Request>>, Fault> {
    Ok(Request::from_link(fragment)?.as_ref().map(to_js))
}

/// Builds a board from its labels, given row by row. Returns `undefined` if the number of labels or
/// of blanks is wrong. A goal with a `?` needs no blank.
#[wasm_bindgen(js_name = boardOfLabels)]
pub fn board_of_labels(
    width: usize,
    height: usize,
    labels: Vec<String>,
) -> Result<Option<JsBoard>, Fault> {
    let board = Board::from_labels(Size::new(width, height)?, &labels_of(&labels));
    Ok(board.ok().as_ref().map(board_to_js))
}

/// Returns the goal with the tiles in rising order, or `undefined` if `Board::default_goal` finds
/// none.
#[wasm_bindgen(js_name = defaultGoal)]
pub fn default_goal(start: &JsBoard) -> Result<Option<JsBoard>, Fault> {
    Ok(board_from_js(start)?.default_goal().as_ref().map(board_to_js))
}

/// Why a labelled start cannot reach its goal. At most one of the fields is set.
#[derive(Default, Serialize, Tsify)]
pub struct Hindrance {
    /// The two boards do not have the same tiles or walls.
    #[tsify(optional)]
    mismatch: Option<Mismatch>,
    /// The tiles and walls match, but no sequence of moves leads from the start to the goal.
    #[tsify(optional)]
    obstacle: Option<Obstacle>,
}

/// Explains why a variant's start cannot reach its goal. If it can, no field of the result is set.
#[wasm_bindgen(js_name = hindranceBetween)]
pub fn hindrance_between(start: &JsBoard, goal: &JsBoard) -> Result<Ts<Hindrance>, Fault> {
    let (start, goal) = (board_from_js(start)?, board_from_js(goal)?);
    if start.size() != goal.size() {
        return Err(PuzzleError::SizeMismatch { start: start.size(), goal: goal.size() }.into());
    }
    Ok(to_js(&match obstacle_between(&start, &goal) {
        Ok(obstacle) => Hindrance { obstacle, ..Hindrance::default() },
        Err(mismatch) => Hindrance { mismatch: Some(mismatch), ..Hindrance::default() },
    }))
}
