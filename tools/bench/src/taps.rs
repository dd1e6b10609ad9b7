//! Times proofs of the fewest taps (the multi-tile metric) on 4x4 and 5x5, on one thread.

use slidepath::{Solver, Step, Strategy};

use crate::fifteen::{browser_solver, prove, report};
use crate::host;
use crate::sets::{self, Case};
use crate::timing::{median, timed};

fn published(file: &str, count: usize) -> Vec<Case> {
    sets::published(file, 4, count).into_iter().map(Case::in_taps).collect()
}

pub fn proofs() {
    let cases = published("multi-fifteen.tsv", 100);
    report("in a row, with table builds", &prove(&Solver::default(), &cases));
}

/// Solves every fifth board from no tables. Reports the time to the proof, and how far from optimal
/// the solution is after 0.1 s.
pub fn cold_starts() {
    let run = |case: &Case| {
        let start = host::milliseconds();
        let search = Solver::default().search(&case.puzzle);
        let mut early = search.solution();
        while search.step() != Step::Finished {
            if host::milliseconds() - start < 100.0 {
                early = search.solution();
            }
        }
        let excess = case.check(&early) - case.check(&search.solution());
        (excess as f64, host::milliseconds() - start)
    };
    let cases = published("multi-fifteen.tsv", 100);
    let (excess, times): (Vec<_>, Vec<_>) = cases.iter().step_by(5).map(run).unzip();
    let mean = excess.iter().sum::<f64>() / excess.len() as f64;
    host::print(&format!("  taps too many after 0.1 s: median {}, mean {mean:.2}", median(excess)));
    report("proofs", &times);
}

/// Searches each of the 4x4 boards that need 43 taps for up to a minute.
pub fn hardest() {
    let solver = Solver::default();
    for case in published("multi-43.tsv", 16) {
        let end = host::milliseconds() + 60e3;
        let (found, time) = timed(|| solver.solve(&case.puzzle, || host::milliseconds() > end));
        let (taps, bound) = (case.check(&found), found.lower_bound());
        host::print(&format!("  {taps} taps, at least {bound}, after {time:.0} ms"));
    }
}

/// Counts how many of RuneScape's 5x5 puzzle boxes are proven within the usual time limit, with a
/// browser's memory.
pub fn puzzle_boxes() {
    let cases = sets::published("multi-runescape.tsv", 5, 100);
    let cases: Vec<_> = cases.into_iter().map(Case::in_taps).collect();
    let shared = browser_solver();
    let in_a_row = cases.iter().filter_map(|case| time_to_prove(&shared, case));
    report_proven("in a row, with table builds", &in_a_row.collect::<Vec<_>>());
    let cold = cases.iter().filter_map(|case| time_to_prove(&browser_solver(), case));
    report_proven("each from no tables", &cold.collect::<Vec<_>>());
}

/// Returns the milliseconds of processor time, or `None` if the usual time limit ends the search.
fn time_to_prove(solver: &Solver, case: &Case) -> Option<f64> {
    let limit = Strategy::for_size(case.puzzle.start().size()).time_limit.as_secs_f64() * 1e3;
    let start = host::own_milliseconds();
    let solution = solver.solve(&case.puzzle, || host::own_milliseconds() - start > limit);
    let time = host::own_milliseconds() - start;
    case.check(&solution);
    solution.is_shortest().then_some(time)
}

fn report_proven(label: &str, times: &[f64]) {
    let [early, later] =
        [100.0, 1e3].map(|limit| times.iter().filter(|&&time| time <= limit).count());
    let all = times.len();
    host::print(&format!("  {label:28} proven: {early} in 0.1 s, {later} in 1 s, {all} in all"));
}
