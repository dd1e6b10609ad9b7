//! Times the coach's reviews and exercises on 4x4. Each run starts with no tables, and has the
//! memory that a browser allows.

use slidepath::coach::{Exercises, Review};
use slidepath::{Metric, Move, Puzzle, Shuffler, Step};

use crate::fifteen::{browser_solver, report};
use crate::sets::{self, Case};
use crate::timing::timed;

const GAME_LENGTH: usize = 150;

/// Makes a long game to review. It plays the legal moves from the solution of an unrelated puzzle,
/// `detours`, and then solves the board. The detour stays far from the goal, where positions are
/// slowest to judge.
fn game(puzzle: &Puzzle, detours: &Puzzle) -> Vec<Move> {
    let solver = browser_solver();
    let mut board = puzzle.start().clone();
    let wandering = solver.solve(detours, || true);
    let legal = wandering.moves().iter().copied().filter(|&slide| board.slide(slide).is_some());
    let mut moves: Vec<_> = legal.take(GAME_LENGTH * 2 / 3).collect();
    let rest = Puzzle::new(board, puzzle.goal().clone()).expect("moves keep it solvable");
    moves.extend(solver.solve(&rest, || false).moves());
    moves
}

pub fn run() {
    let review = |(case, detours): (&Case, &Case)| {
        let moves = game(&case.puzzle, &detours.puzzle);
        let mut review = Review::new(&browser_solver(), &case.puzzle, moves).expect("it is legal");
        timed(|| while review.step() != Step::Finished {}).1
    };
    let (starts, detours) = (sets::random(4, 9, 3), sets::random(6, 9, 3));
    report(
        "review of about 150 moves",
        &starts.iter().zip(&detours).map(review).collect::<Vec<_>>(),
    );

    let exercise = |seed| {
        let source = Exercises::new(
            &browser_solver(),
            &sets::goal(4),
            Metric::Single,
            60,
            Shuffler::new(seed),
        );
        let mut source = source.expect("some boards are that far");
        timed(|| while source.step().is_none() {}).1
    };
    report("a board at 60 moves", &(0..9).map(exercise).collect::<Vec<_>>());
}
