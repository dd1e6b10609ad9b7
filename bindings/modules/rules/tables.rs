use slidepath::Solution;
use slidepath::complete::{CompleteTables, TableEntry};
use slidepath_bindings::{Fault, JsBoard, puzzle_from_js, to_js};
use tsify::Ts;
use wasm_bindgen::prelude::*;

thread_local! {
    static TABLES: CompleteTables = CompleteTables::default();
}

/// Throws unless the strategy for the board has a complete table.
#[wasm_bindgen(js_name = solveByTable)]
pub fn solve_by_table(start: &JsBoard, goal: &JsBoard) -> Result<Ts<Solution>, Fault> {
    let puzzle = puzzle_from_js(start, goal)?;
    Ok(to_js(&TABLES.with(|tables| tables.solve_in_single_moves(&puzzle))?))
}

#[wasm_bindgen(js_name = tableEntry)]
pub fn table_entry(board: &JsBoard, goal: &JsBoard) -> Result<Ts<TableEntry>, Fault> {
    let puzzle = puzzle_from_js(board, goal)?;
    Ok(to_js(&TABLES.with(|tables| tables.entry(&puzzle))?))
}
