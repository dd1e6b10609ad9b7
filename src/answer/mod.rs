//! The answer to one board, as `slidepath solve` and the npm package's `solve` give it.

#[cfg(feature = "serde")]
mod json;

use std::time::Duration;

use crate::notation::Reading;
use crate::picture::PictureReading;
use crate::puzzle::{Board, Goal, Metric, Puzzle, PuzzleError, Tile};
use crate::solve::{Diagnosis, Solution};

/// A board and its goal, as they were read. The one may be unable to reach the other.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Problem {
    /// The start.
    pub board: Board,
    /// A board of the same size.
    pub goal: Board,
    /// What counts as one move.
    pub metric: Metric,
    /// What the user should check, if the reading is in doubt.
    pub warning: Option<String>,
}

/// The answer to one board. With the feature `serde`, it serializes as `solve --json` prints it.
#[derive(Clone, Debug)]
pub enum Answer {
    /// The best solution found.
    Solved(Problem, Solution),
    /// Why the board cannot reach its goal.
    Unsolvable(Problem, Box<Diagnosis>),
    /// What is wrong with the input, as a sentence.
    Invalid(String),
}

impl Problem {
    /// A goal that was asked for outranks the text's own. A link brings its metric.
    pub fn from_text(reading: Reading, asked: Option<&Goal>) -> Result<Problem, PuzzleError> {
        let warning = reading.assumption.map(|assumption| assumption.to_string());
        let metric = reading.metric();
        Ok(Problem { goal: reading.goal(asked)?, board: reading.board, metric, warning })
    }

    /// Pieces are numbered for a goal of their own, which outranks one that was asked for.
    pub fn from_picture(
        reading: PictureReading,
        asked: Option<&Goal>,
    ) -> Result<Problem, PuzzleError> {
        let (warning, board) = (reading.warning(), reading.board);
        let for_numbers = || asked.unwrap_or(&Goal::default()).board(board.size());
        Ok(Problem {
            goal: reading.goal.map_or_else(for_numbers, Ok)?,
            board,
            metric: Metric::Single,
            warning,
        })
    }

    /// Answers with `search`, unless the board cannot reach its goal.
    pub fn answer(self, search: impl FnOnce(&Puzzle) -> Solution) -> Answer {
        match self.puzzle() {
            Ok(puzzle) => Answer::Solved(self, search(&puzzle)),
            Err(answer) => *answer,
        }
    }

    /// The puzzle to search. Where there is none, the error is the answer.
    pub fn puzzle(&self) -> Result<Puzzle, Box<Answer>> {
        let puzzle = Puzzle::new(self.board.clone(), self.goal.clone());
        puzzle.map(|puzzle| puzzle.with_metric(self.metric)).map_err(|error| {
            Box::new(match Diagnosis::new(&self.board, &self.goal) {
                Some(diagnosis) => Answer::Unsolvable(self.clone(), diagnosis.into()),
                None => Answer::Invalid(error.to_string()),
            })
        })
    }

    /// The tile that each move of a solution slides. It is empty if a move is illegal here.
    pub fn tiles_moved(&self, solution: &Solution) -> Vec<Tile> {
        self.board.clone().play(solution.moves()).unwrap_or_default()
    }

    /// The tile to tap for each run of a solution, which is the last of the run to slide.
    pub fn taps(&self, solution: &Solution) -> Vec<Tile> {
        let mut tiles = self.tiles_moved(solution).into_iter();
        Metric::Multi.runs(solution.moves()).filter_map(|run| tiles.nth(run.tiles - 1)).collect()
    }
}

impl From<&Puzzle> for Problem {
    fn from(puzzle: &Puzzle) -> Problem {
        Problem {
            board: puzzle.start().clone(),
            goal: puzzle.goal().clone(),
            metric: puzzle.metric(),
            warning: None,
        }
    }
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
