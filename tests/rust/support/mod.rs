//! Helpers that the tests share: making boards and puzzles, and checking solutions.

pub mod command;
pub mod data;
pub mod oracle;
pub mod reading;

use std::ops::Range;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use slidepath::{Board, Goal, Puzzle, Size, Solution, Solver};
use slidepath_fixtures::baseline;

pub fn board(width: usize, tiles: &[u16]) -> Board {
    Board::new(Size::new(width, tiles.len() / width).unwrap(), tiles).unwrap()
}

pub fn goal(width: usize, height: usize) -> Board {
    Goal::BlankLast.board(Size::new(width, height).unwrap()).unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..Config::default() }
}

pub fn any_board(width: usize, height: usize) -> impl Strategy<Value = Board> {
    let tiles: Vec<u16> = (0..(width * height) as u16).collect();
    Just(tiles).prop_shuffle().prop_map(move |tiles| board(width, &tiles))
}

/// Replays the solution by the oracle's rules, and gives its length.
pub fn replayed_length(puzzle: &Puzzle, solution: &Solution) -> usize {
    let letters = slidepath::notation::blank_letters(solution.moves());
    let end = oracle::replay(puzzle.start().size().width(), puzzle.start().tiles(), &letters);
    assert_eq!(end, puzzle.goal().tiles(), "from {}", puzzle.start());
    letters.len()
}

/// Generates a random goal and a start, by a random walk from the goal that never undoes its
/// previous move.
pub fn walked_puzzle(
    width: usize,
    height: usize,
    steps: Range<usize>,
) -> impl Strategy<Value = Puzzle> {
    (any_board(width, height), prop::collection::vec(0..12usize, steps)).prop_map(
        move |(goal, choices)| {
            let (mut tiles, mut previous) = (goal.tiles().to_vec(), Vec::new());
            for choice in choices {
                let steps = "udlr".chars().filter_map(|letter| oracle::step(width, &tiles, letter));
                let mut onward: Vec<_> = steps.filter(|next| *next != previous).collect();
                previous = std::mem::replace(&mut tiles, onward.swap_remove(choice % onward.len()));
            }
            Puzzle::new(board(width, &tiles), goal).unwrap()
        },
    )
}

pub fn baseline_length(puzzle: &Puzzle) -> usize {
    baseline::shortest_length(
        puzzle.start().size().width(),
        puzzle.start().tiles(),
        puzzle.goal().tiles(),
    )
}

pub fn assert_proves(solver: &Solver, puzzle: &Puzzle, length: usize) {
    let solution = solver.solve(puzzle, || false);
    assert!(solution.is_shortest());
    assert_eq!(replayed_length(puzzle, &solution), length, "from {}", puzzle.start());
}
