//! The fewest taps on 4x4, on one thread.

use slidepath::{Solver, Step};

use crate::fifteen::{prove, report};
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

/// Every fifth board, each from no tables.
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

/// The boards that need 43 taps, for a minute each.
pub fn hardest() {
    let solver = Solver::default();
    for case in published("multi-43.tsv", 16) {
        let end = host::milliseconds() + 60e3;
        let (found, time) = timed(|| solver.solve(&case.puzzle, || host::milliseconds() > end));
        let (taps, bound) = (case.check(&found), found.lower_bound());
        host::print(&format!("  {taps} taps, at least {bound}, after {time:.0} ms"));
    }
}
