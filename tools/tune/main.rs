//! Tunes the weights of the beam search's cost for one size and metric, on random boards.
//!
//! `cargo run --release -p slidepath-tune --bin tune -- METRIC WxH WIDTH BOARDS GENERATIONS`
//!
//! Each generation solves `BOARDS` boards with a beam of `WIDTH`, and refits the weights to the
//! results. The first starts from the compiled-in weights. Each prints a line for
//! `src/solve/beam/cost/tuned/`.

mod fit;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rayon::prelude::*;
use slidepath::tuning::{TrainingRun, Weights};
use slidepath::{Board, Goal, Metric, Move, Puzzle, Shuffler, Size};

/// Far above the benchmarks' seeds, so that the tuner never learns from their boards.
const SEED: u64 = 1 << 32;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let Some((metric, size, [width, boards, generations])) = read(&arguments) else {
        return eprintln!("usage: tune METRIC WxH WIDTH BOARDS GENERATIONS, with W at most H");
    };
    let goal = Goal::BlankLast.board(size).expect("a named goal");
    let mut random = Pcg32::seed_from_u64(SEED + (width + boards) as u64);
    let mut weights = Weights::for_board(size, metric);
    for _ in 0..generations {
        // Use new boards in each generation, to avoid overfitting.
        let puzzles: Vec<_> =
            (0..boards).map(|_| puzzle(&goal, &mut random).with_metric(metric)).collect();
        let runs: Vec<_> =
            puzzles.par_iter().map(|puzzle| TrainingRun::new(puzzle, width, &weights)).collect();
        let lengths: Vec<_> = runs.iter().filter_map(|run| run.length).collect();
        let mean = lengths.iter().sum::<usize>() as f64 / lengths.len() as f64;
        eprintln!("{} of {boards} arrived, in {mean:.1} moves", lengths.len());
        let rankings: Vec<_> = runs.into_iter().flat_map(|run| run.rankings).collect();
        weights = fit::refit(&rankings, &weights);
        println!("({}, {}, {weights:?}),", size.width(), size.height());
    }
}

fn read(arguments: &[String]) -> Option<(Metric, Size, [usize; 3])> {
    let ([metric, size], numbers) = arguments.split_first_chunk()?;
    let numbers: Vec<usize> =
        numbers.iter().map(|text| text.parse().ok()).collect::<Option<_>>()?;
    Some((metric.parse().ok()?, size.parse().ok()?, numbers.try_into().ok()?))
}

/// Pairs the goal with a uniformly random board, or with one that a random walk has partly mixed.
/// Either may be the start, because the solver runs beams in both directions.
fn puzzle(goal: &Board, random: &mut Pcg32) -> Puzzle {
    let mut board = goal.clone();
    if random.random() {
        board = Shuffler::new(random.random()).shuffle(goal);
    } else {
        let mixed = goal.size().cells().pow(2);
        for _ in 0..random.random_range(mixed / 2..2 * mixed) {
            board.slide([Move::Up, Move::Down, Move::Left, Move::Right][random.random_range(0..4)]);
        }
    }
    let (start, goal) = if random.random() { (board, goal.clone()) } else { (goal.clone(), board) };
    Puzzle::new(start, goal).expect("solvable")
}
