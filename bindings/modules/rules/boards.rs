//! Exports the rules of the puzzle: goals, shuffling and making moves.
//!
//! Moves are strings of the letters `U`, `D`, `L` and `R`, each the way that one tile slides.

use slidepath::notation::{plain_letters, read_tile_letters};
use slidepath::{Goal, Metric, Move, Puzzle, Shuffler, Size};
use slidepath_bindings::{Fault, JsBoard, board_from_js, board_to_js};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = goalNames, unchecked_return_type = "[GoalName, ...GoalName[]]")]
pub fn goal_names() -> Vec<String> {
    Goal::names().map(String::from).collect()
}

#[wasm_bindgen(js_name = namedGoal)]
pub fn named_goal(
    #[wasm_bindgen(unchecked_param_type = "GoalName")] name: &str,
    width: usize,
    height: usize,
) -> Result<JsBoard, Fault> {
    let goal = Goal::named(name).expect_throw("no goal has that name");
    Ok(board_to_js(&goal.board(Size::new(width, height)?)?))
}

/// Returns the goal that has the blank on `cell`, and the tiles in order on the other cells.
#[wasm_bindgen(js_name = goalWithBlankAt)]
pub fn goal_with_blank_at(width: usize, height: usize, cell: usize) -> Result<JsBoard, Fault> {
    Ok(board_to_js(&Goal::with_blank_at(Size::new(width, height)?, cell)))
}

/// Returns the goal's name, or `undefined` if it is not one of the named goals.
#[wasm_bindgen(js_name = nameOfGoal, unchecked_return_type = "GoalName | undefined")]
pub fn name_of_goal(goal: &JsBoard) -> Result<Option<String>, Fault> {
    Ok(Goal::name_of(&board_from_js(goal)?).map(String::from))
}

/// Returns a uniformly random board that can reach the goal, other than the goal itself.
#[wasm_bindgen]
pub fn shuffle(goal: &JsBoard, seed: u32) -> Result<JsBoard, Fault> {
    Ok(board_to_js(&Shuffler::new(seed.into()).shuffle(&board_from_js(goal)?)))
}

/// Whether the board is solved: every cell has the goal's label, or the goal has a `?` there.
#[wasm_bindgen]
pub fn meets(board: &JsBoard, goal: &JsBoard) -> Result<bool, Fault> {
    Ok(board_from_js(board)?.meets(&board_from_js(goal)?))
}

/// Whether an ordinary board can reach its goal. For a variant, use `hindranceBetween` in the
/// `entry` module.
#[wasm_bindgen(js_name = canReach)]
pub fn can_reach(start: &JsBoard, goal: &JsBoard) -> Result<bool, Fault> {
    Ok(Puzzle::ordinary(board_from_js(start)?, board_from_js(goal)?).is_ok())
}

/// Returns the board after the moves. Throws if a move is illegal.
#[wasm_bindgen]
pub fn play(board: &JsBoard, moves: &str) -> Result<JsBoard, Fault> {
    let mut board = board_from_js(board)?;
    board.play(&read_tile_letters(moves)?)?;
    Ok(board_to_js(&board))
}

#[wasm_bindgen(js_name = canMove)]
pub fn can_move(board: &JsBoard, moves: &str) -> Result<bool, Fault> {
    Ok(board_from_js(board)?.play(&read_tile_letters(moves)?).is_ok())
}

/// Returns a solution for a player who has left a route. `made` and `route` start on the same
/// board. The result undoes `made` as far as necessary, and then follows the rest of `route`.
#[wasm_bindgen]
pub fn rejoin(made: &str, route: &str) -> Result<String, Fault> {
    Ok(plain_letters(&Move::rejoin(&read_tile_letters(made)?, &read_tile_letters(route)?)))
}

/// The tile that each move slides.
#[wasm_bindgen(js_name = tilesMoved)]
pub fn tiles_moved(board: &JsBoard, moves: &str) -> Result<Vec<u16>, Fault> {
    Ok(board_from_js(board)?.play(&read_tile_letters(moves)?)?)
}

/// Returns the number of single moves made by the end of each run. `"RRD"` gives `[2, 3]`.
#[wasm_bindgen(js_name = runEnds)]
pub fn run_ends(moves: &str) -> Result<Vec<usize>, Fault> {
    let moves = read_tile_letters(moves)?;
    let mut ends = Vec::new();
    let mut made = 0;
    for run in Metric::Multi.runs(&moves) {
        made += run.tiles;
        ends.push(made);
    }
    Ok(ends)
}

/// Returns the moves that a tap on a cell makes. There are none unless the cell is in the blank's
/// row or column.
#[wasm_bindgen(js_name = slideRun)]
pub fn slide_run(board: &JsBoard, cell: usize) -> Result<String, Fault> {
    Ok(plain_letters(&board_from_js(board)?.run_from(cell)))
}
