//! Measures the speed of the searches on boards of more than 16 cells.

use slidepath::Solver;

use crate::host;
use crate::sets::{self, Case};
use crate::timing::{median, timed};

/// Times a fixed number of search steps, so that native and wasm times can be compared.
pub fn speed() {
    for side in [5, 7, 10] {
        let (solver, cases) = (Solver::default(), sets::random(side, 3, 1));
        let run = |case: &Case| {
            let mut steps = 0..300;
            case.check(&solver.solve(&case.puzzle, || steps.next().is_none()))
        };
        let (moves, time) = timed(|| cases.iter().map(run).sum::<usize>());
        host::print(&format!(
            "  {side}x{side}: 300 steps on 3 boards take {time:.0} ms, and find {moves} moves"
        ));
    }
}

/// Measures the time to the first solution, and its length, on boards up to 32x32.
pub fn first_answers() {
    for side in [5, 10, 16, 24, 32] {
        let first = |case: &Case| {
            let (solution, time) = timed(|| Solver::default().solve(&case.puzzle, || true));
            (case.check(&solution) as f64, time)
        };
        let (lengths, times) = sets::random(side, 9, 1).iter().map(first).unzip();
        let (length, time) = (median(lengths), median(times));
        let each = time * 1e6 / length;
        host::print(&format!(
            "  {side:2}x{side:<2} {length:7} moves in {time:5.1} ms ({each:.0} ns a move)"
        ));
    }
}
