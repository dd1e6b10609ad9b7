//! Times optimal solving on boards of 17 to 25 cells, on one thread, with a minute for each board.

use std::time::Duration;

use slidepath::{Solver, Step};

use crate::fifteen::report;
use crate::host;
use crate::sets::{self, Case};

const MINUTE: Duration = Duration::from_secs(60);

/// Returns the milliseconds taken to prove a solution shortest, or `None` if a minute is not
/// enough.
fn prove_in_a_minute(solver: &Solver, case: &Case) -> Option<f64> {
    let start = host::milliseconds();
    let search = solver.search(&case.puzzle);
    search.plan_for(MINUTE);
    while host::milliseconds() - start < 60e3 && search.step() != Step::Finished {}
    let solution = search.solution();
    (case.check(&solution) == solution.lower_bound()).then(|| host::milliseconds() - start)
}

fn prove_in_a_row<'a>(cases: impl Iterator<Item = &'a Case>) {
    let solver = Solver::default();
    let outcomes: Vec<_> = cases.map(|case| prove_in_a_minute(&solver, case)).collect();
    let times: Vec<_> = outcomes.iter().flatten().copied().collect();
    if times.is_empty() {
        host::print("  none proven");
    } else {
        report(&format!("{} of {} proven", times.len(), outcomes.len()), &times);
    }
}

fn korf_and_felner() -> Vec<Case> {
    sets::published("korf-felner50.tsv", 5, 50)
}

pub fn shuffled() {
    prove_in_a_row(sets::published("medium.tsv", 5, 3).iter());
}

/// Five of Korf and Felner's easier boards.
pub fn easiest() {
    let cases = korf_and_felner();
    prove_in_a_row([25, 30, 38, 40, 44].iter().map(|number| &cases[number - 1]));
}

pub fn all_published() {
    prove_in_a_row(korf_and_felner().iter());
}
