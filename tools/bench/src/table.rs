//! Times building the complete 3x3 distance table, against the breadth-first search in `textbook`.

use slidepath::Solver;

use crate::timing::{side_by_side, timed};
use crate::{host, sets, textbook};

pub fn run() {
    let puzzle = sets::puzzle("8 6 7/2 5 4/3 0 1", "1 2 3/4 5 6/7 8 0");
    // A new solver has no table, so this times the whole build and reading off one solution.
    let build = || Solver::default().solve(&puzzle, || false);
    let first = timed(build).1;
    let (ours, baseline) = side_by_side(21, build, textbook::search);
    host::print(&format!("  3x3 table        {ours:8.2} ms  (the first time: {first:.2} ms)"));
    host::print(&format!(
        "  textbook search  {baseline:8.2} ms  ({:.0} times as long)",
        baseline / ours
    ));
}
