//! The answer to one board, as `slidepath solve` and the npm package's `solve` give it.

#[cfg(feature = "serde")]
mod json;

use std::time::Duration;

use crate::notation::Reading;
use crate::puzzle::{Board, Goal, Puzzle, Tile};
use crate::solve::{Diagnosis, Solution};

/// The answer to one board. With the feature `serde`, it serializes as `solve --json` prints it.
#[derive(Clone, Debug)]
pub enum Answer {
    /// The puzzle, and the best solution found.
    Solved(Puzzle, Solution),
    /// The board, and why it cannot reach its goal.
    Unsolvable(Board, Box<Diagnosis>),
    /// What is wrong with the input, as a sentence.
    Invalid(String),
}

/// Makes the puzzle to search from a reading and the goal that was asked for, if any.
/// Where there is nothing to search, the error is the answer.
pub fn pose(reading: &Reading, asked: Option<&Goal>) -> Result<Puzzle, Answer> {
    let goal = reading.goal(asked).map_err(|error| Answer::Invalid(error.to_string()))?;
    Puzzle::new(reading.board.clone(), goal.clone()).map_err(|error| {
        match Diagnosis::new(&reading.board, &goal) {
            Some(diagnosis) => Answer::Unsolvable(reading.board.clone(), diagnosis.into()),
            None => Answer::Invalid(error.to_string()),
        }
    })
}

/// The tile that each move of a solution slides. It is empty if a move is illegal on this puzzle.
pub fn tiles_moved(puzzle: &Puzzle, solution: &Solution) -> Vec<Tile> {
    puzzle.start().clone().play(solution.moves()).unwrap_or_default()
}

/// A time limit was negative, or no number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give a number of seconds, 0 or more")]
#[non_exhaustive]
pub struct BadTimeLimit;

/// Takes a time limit in seconds. One too large for a `Duration` becomes `Duration::MAX`.
pub fn time_limit(seconds: f64) -> Result<Duration, BadTimeLimit> {
    let limit = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
    (seconds >= 0.0).then_some(limit).ok_or(BadTimeLimit)
}
