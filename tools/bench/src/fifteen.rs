//! Times optimal solving on 4x4, on one thread, with the memory that a browser allows.

use slidepath::Solver;

use crate::host;
use crate::sets::{self, Case};
use crate::timing::{median, timed};
use slidepath_fixtures::baseline;

pub fn browser_solver() -> Solver {
    Solver::with_memory(102_000_000)
}

fn korf_100() -> Vec<Case> {
    sets::published("korf100.tsv", 4, 100)
}

/// Solves each case, checks that the solution is proven shortest, and returns the milliseconds for
/// each.
pub fn prove(solver: &Solver, cases: &[Case]) -> Vec<f64> {
    let time = |case: &Case| {
        let (solution, time) = timed(|| solver.solve(&case.puzzle, || false));
        assert_eq!(case.check(&solution), solution.lower_bound());
        time
    };
    cases.iter().map(time).collect()
}

pub fn report(label: &str, times: &[f64]) {
    let (total, worst) = (times.iter().sum::<f64>(), times.iter().copied().fold(0.0, f64::max));
    let middle = median(times.to_vec());
    host::print(&format!(
        "  {label:28} total {total:7.0} ms, median {middle:7.1}, worst {worst:6.0}"
    ));
}

/// Returns a solver that has already built its tables, by solving other boards.
fn warm_solver() -> Solver {
    let solver = browser_solver();
    prove(&solver, &sets::random(4, 100, 2));
    solver
}

/// Times Korf's 100 boards: from no tables, in one batch, and with the tables already built.
pub fn korf() {
    let cases = korf_100();
    let cold: Vec<_> = cases.chunks(1).flat_map(|case| prove(&browser_solver(), case)).collect();
    report("each from no tables", &cold);
    report("in a row, with table builds", &prove(&browser_solver(), &cases));
    report("tables ready", &prove(&warm_solver(), &cases));
}

/// Compares the solver with plain IDA*. It uses every tenth of Korf's boards, because the baseline
/// needs minutes for all 100.
pub fn against_baseline() {
    let cases: Vec<_> = korf_100().into_iter().step_by(10).collect();
    report("tables ready", &prove(&warm_solver(), &cases));
    let plain = |Case { puzzle, .. }: &Case| {
        timed(|| baseline::shortest_length(4, puzzle.start().tiles(), puzzle.goal().tiles())).1
    };
    report("Manhattan + linear conflicts", &cases.iter().map(plain).collect::<Vec<_>>());
}

pub fn hardest() {
    let solver = warm_solver();
    report("the 17 boards of 80 moves", &prove(&solver, &sets::published("fifteen-80.tsv", 4, 17)));
    let puzzle = sets::puzzle("1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0", &sets::goal(4).to_string());
    report("the goal transposed", &prove(&solver, &[Case { puzzle, optimal: Some(72) }]));
}

/// The slowest boards known, which are symmetric ones that people type in to test a solver.
/// Each starts from no tables, and is timed in processor time.
pub fn symmetric() {
    for (start, length) in [
        ("0 15 8 3/12 11 7 4/14 10 6 5/9 13 2 1", 70),
        ("0 12 8 4/15 11 7 3/14 10 6 2/13 9 5 1", 72),
        ("1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0", 72),
    ] {
        let puzzle = sets::puzzle(start, &sets::goal(4).to_string());
        let before = host::own_milliseconds();
        prove(&browser_solver(), &[Case { puzzle, optimal: Some(length) }]);
        host::print(&format!("  {start}: {:.0} ms", host::own_milliseconds() - before));
    }
}
