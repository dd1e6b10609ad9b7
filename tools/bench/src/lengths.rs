//! Measures solution quality on boards of more than 16 cells: the mean length found within given
//! time limits. Each search runs on one thread.

use rand::SeedableRng;
use rand_pcg::Pcg32;
use rayon::prelude::*;
use slidepath::{Puzzle, Solver, Step};
use slidepath_fixtures::walk::random_walk;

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

/// Makes `count` boards by random walks from the goal that never undo their previous move.
fn walked(side: usize, moves: usize, count: usize) -> Vec<Case> {
    let mut random = Pcg32::seed_from_u64(1);
    let case = |_| {
        let board = random_walk(&sets::goal(side), moves, &mut random);
        Case { puzzle: Puzzle::new(board, sets::goal(side)).expect("solvable"), optimal: None }
    };
    (0..count).map(case).collect()
}

/// Returns the best length found by each of the `moments`, in milliseconds of CPU time. A search
/// step that ends after a moment does not count towards that moment.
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

pub fn against_deepcubea() {
    print_means(
        &[1e3, 3e3, 1e4],
        named_sets().into_iter().filter(|set| set.0.contains("DeepCubeA")),
    );
}

pub fn giants() {
    let sets = [
        ("16x16 uniform", sets::random(16, 10, 1)),
        ("24x24 uniform", sets::random(24, 10, 1)),
        ("32x32 uniform", sets::random(32, 10, 1)),
        ("16x16 walk of 1000", walked(16, 1000, 6)),
        ("32x32 walk of 300", walked(32, 300, 6)),
        ("32x32 walk of 1000", walked(32, 1000, 6)),
        ("32x32 walk of 10000", walked(32, 10000, 6)),
    ];
    print_means(&[500.0, 2e3], sets);
}

pub fn mean_taps() {
    let cases = sets::published("korf-felner50.tsv", 5, 50).into_iter();
    // Drop the published optimal lengths, which count single moves and not taps.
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
