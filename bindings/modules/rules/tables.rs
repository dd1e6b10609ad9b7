use serde::Serialize;
use slidepath::Solution;
use slidepath::complete::{self, CompleteTables, TableEntry};
use slidepath_bindings::{Fault, JsBoard, board_from_js, now, puzzle_from_js, to_js};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

thread_local! {
    static TABLES: CompleteTables = CompleteTables::default();
}

/// Throws unless the strategy for the board has a complete table.
#[wasm_bindgen(js_name = solveByTable)]
pub fn solve_by_table(start: &JsBoard, goal: &JsBoard) -> Result<Ts<Solution>, Fault> {
    let puzzle = puzzle_from_js(start, goal)?;
    Ok(to_js(&TABLES.with(|tables| tables.solve(&puzzle))?))
}

#[derive(Serialize, Tsify)]
pub struct DepthCounts {
    /// How many boards lie 0, 1, 2, … moves from the goal.
    counts: Vec<usize>,
    bytes: usize,
    milliseconds: f64,
}

/// Builds the table afresh, and times that.
#[wasm_bindgen(js_name = depthCounts)]
pub fn depth_counts(goal: &JsBoard) -> Result<Ts<DepthCounts>, Fault> {
    let (goal, start) = (board_from_js(goal)?, now());
    let complete::DepthCounts { counts, bytes, .. } = complete::DepthCounts::new(&goal)?;
    let counts = counts.into_iter().map(|count| count as usize).collect();
    Ok(to_js(&DepthCounts { counts, bytes, milliseconds: now() - start }))
}

#[wasm_bindgen(js_name = tableEntry)]
pub fn table_entry(board: &JsBoard, goal: &JsBoard) -> Result<Ts<TableEntry>, Fault> {
    let puzzle = puzzle_from_js(board, goal)?;
    Ok(to_js(&TABLES.with(|tables| tables.entry(&puzzle))?))
}
