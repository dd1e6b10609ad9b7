//! Solves boards of up to 10 cells by complete table, without a search or a worker.

use slidepath::Solution;
use slidepath::complete::{CompleteTables, TableEntry};
use slidepath_bindings::{Fault, JsBoard, puzzle_from_js, to_js};
use tsify::Ts;
use wasm_bindgen::prelude::*;

thread_local! {
    static TABLES: CompleteTables = CompleteTables::default();
}

/// Returns a shortest solution in single moves. Throws if the board is too large for a complete
/// table; `strategyFor` tells beforehand.
#[wasm_bindgen(js_name = solveByTable)]
pub fn solve_by_table(start: &JsBoard, goal: &JsBoard) -> Result<Ts<Solution>, Fault> {
    let puzzle = puzzle_from_js(start, goal)?;
    Ok(to_js(&TABLES.with(|tables| tables.solve_in_single_moves(&puzzle))?))
}

/// Returns a board's entry in its goal's complete table.
#[wasm_bindgen(js_name = tableEntry)]
pub fn table_entry(board: &JsBoard, goal: &JsBoard) -> Result<Ts<TableEntry>, Fault> {
    let puzzle = puzzle_from_js(board, goal)?;
    Ok(to_js(&TABLES.with(|tables| tables.entry(&puzzle))?))
}
