//! The rules of variants that the page's first download leaves out: reading their links, making
//! their boards, and deciding whether they can be solved.

use serde::Serialize;
use slidepath::notation::Request;
use slidepath::reasons::{Mismatch, Obstacle, obstacle_between};
use slidepath::{Board, PuzzleError, Size};
use slidepath_bindings::{Fault, JsBoard, board_from_js, board_to_js, labels_of, to_js};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Gives `undefined` for a fragment that holds no game, and throws for a broken one.
#[wasm_bindgen(js_name = readAnyLink)]
pub fn read_any_link(fragment: &str) -> Result<Option<Ts<Request>>, Fault> {
    Ok(Request::from_link(fragment)?.as_ref().map(to_js))
}

/// Makes a board of labels that are given row by row. Gives `undefined` unless they have one blank.
#[wasm_bindgen(js_name = boardOfLabels)]
pub fn board_of_labels(
    width: usize,
    height: usize,
    labels: Vec<String>,
) -> Result<Option<JsBoard>, Fault> {
    let board = Board::from_labels(Size::new(width, height)?, &labels_of(&labels));
    Ok(board.ok().as_ref().map(board_to_js))
}

/// The tiles in rising order, if they are distinct numbers.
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
    /// They do, but no moves lead from one to the other.
    #[tsify(optional)]
    obstacle: Option<Obstacle>,
}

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
