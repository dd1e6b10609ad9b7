//! Boards above 16 cells, each on one thread: how short the answer is after some time.

use rayon::prelude::*;
use slidepath::{Solver, Step};

use crate::host;
use crate::sets::{self, Case};

fn named_sets() -> [(&'static str, Vec<Case>); 6] {
    [
        ("5x5 Korf and Felner", sets::published("korf-felner50.tsv", 5, 50)),
        ("6x6 DeepCubeA", sets::published("deepcubea-35.tsv", 6, 50)),
        ("7x7 DeepCubeA", sets::published("deepcubea-48.tsv", 7, 50)),
        ("6x6 uniform", sets::random(6, 20, 1)),
        ("7x7 uniform", sets::random(7, 20, 1)),
        ("10x10 uniform", sets::random(10, 20, 1)),
    ]
}

/// The length at each moment, in milliseconds. A step that ends after a moment does not count for it.
fn lengths_at(case: &Case, moments: &[f64]) -> Vec<usize> {
    let start = host::own_milliseconds();
    let search = Solver::default().search(&case.puzzle);
    let mut in_time = search.solution();
    let length_at = |&moment: &f64| {
        while host::own_milliseconds() - start < moment {
            in_time = search.solution();
            if search.step() == Step::Finished {
                break;
            }
        }
        case.check(&in_time)
    };
    moments.iter().map(length_at).collect()
}

pub fn mean_lengths(moments: &[f64]) {
    print_means(moments, named_sets());
}

pub fn mean_taps() {
    let cases = sets::published("korf-felner50.tsv", 5, 50).into_iter();
    // The published lengths are in single moves.
    let cases = cases.map(|case| Case { optimal: None, ..case.in_taps() }).collect();
    print_means(&[30.0, 100.0, 1e3], [("5x5 Korf and Felner", cases)]);
}

fn print_means(moments: &[f64], sets: impl IntoIterator<Item = (&'static str, Vec<Case>)>) {
    let row =
        |label: &str, cells: Vec<String>| host::print(&format!("  {label:20}{}", cells.concat()));
    row(
        "mean length after",
        moments.iter().map(|moment| format!("{:>8} s", moment / 1e3)).collect(),
    );
    for (name, cases) in sets {
        let lengths: Vec<_> = cases.par_iter().map(|case| lengths_at(case, moments)).collect();
        let mean =
            |n: usize| lengths.iter().map(|row| row[n]).sum::<usize>() as f64 / cases.len() as f64;
        row(name, (0..moments.len()).map(|n| format!("{:10.2}", mean(n))).collect());
    }
}
