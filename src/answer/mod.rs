//! The answer to one board, as `slidepath solve` and the npm package's `solve` give it.
//!
//! The notation module parses input into a [`Request`]. This module turns a request into an
//! [`Answer`]: solved, unsolvable or invalid. Both adapters use it, so that their JSON is the same.

mod check;
#[cfg(feature = "serde")]
mod json;

use std::fmt;
use std::time::Duration;

pub use check::{Check, Ending};

use crate::notation::{Id, ReadError, ReadOptions, Request};
use crate::picture::PictureReading;
use crate::puzzle::{Board, Cell, Goal, Metric, Puzzle, PuzzleError, Run, Tile};
use crate::solve::{Diagnosis, Solution};

/// The answer to one board. With the feature `serde`, it serializes as `solve --json` prints it.
#[derive(Clone, Debug)]
pub enum Answer {
    /// The best solution found.
    Solved(Request, Solution),
    /// Why the board cannot reach its goal.
    Unsolvable(Request, Box<Diagnosis>),
    /// The input is wrong, or its meaning is in doubt.
    Invalid(Refusal),
}

/// Why an input gets no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refusal {
    /// What is wrong or unclear, and how to settle it.
    pub message: String,
    /// The boards that were seen, if any.
    pub found: Vec<Board>,
    /// Whether [`ReadOptions::guess`] would give an answer.
    pub is_in_doubt: bool,
    /// The id of the record that was refused.
    pub id: Option<Id>,
}

impl Refusal {
    /// Creates a refusal with only a message: no boards found, and no record id.
    pub fn new(message: impl ToString) -> Refusal {
        Refusal { message: message.to_string(), found: Vec::new(), is_in_doubt: false, id: None }
    }
}

/// Writes the message, and under it the first few boards that were seen.
impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_SHOWN: usize = 6;
        if let Some(id) = &self.id {
            write!(f, "{}: ", id.printable())?;
        }
        write!(f, "{}", self.message)?;
        self.found.iter().take(MOST_SHOWN).try_for_each(|board| write!(f, "\n  found: {board}"))
    }
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Refusal {
        Refusal {
            message: error.to_string(),
            found: error.found().to_vec(),
            is_in_doubt: error.doubt().is_some(),
            id: error.id().cloned(),
        }
    }
}

impl Request {
    /// Makes a request from the board that was read from a picture. A reading with doubts is
    /// refused unless [`ReadOptions::guess`] is set, as for text.
    pub fn from_picture(
        reading: PictureReading,
        options: &ReadOptions,
    ) -> Result<Request, Refusal> {
        let warning = reading.warning();
        if let Some(doubts) = warning.as_ref().filter(|_| !options.guess) {
            return Err(Refusal {
                found: if reading.boards.is_empty() { vec![reading.board] } else { reading.boards },
                is_in_doubt: true,
                ..Refusal::new(doubts)
            });
        }
        let request = Request { warning, ..Request::new(reading.board) };
        let request = options.apply(request).map_err(Refusal::new)?;
        // A goal shown in the pictures overrides the goal in the options.
        match reading.goal {
            Some(_) if request.is_variant() => Err(Refusal::new(
                "a picture that shows its own goal cannot have a goal with labels",
            )),
            Some(goal) => {
                let tiles_on = |cells: &Vec<Cell>| {
                    cells
                        .iter()
                        .filter_map(|&cell| request.start.tiles().get(cell))
                        .copied()
                        .collect()
                };
                let groups: Vec<Vec<Tile>> = reading.identical.iter().map(tiles_on).collect();
                let start = request.start.with_identical(&groups);
                let goal = Goal::Board(goal.with_identical(&groups));
                Request { start, ..request }.with_goal(&goal).map_err(Refusal::new)
            }
            None => Ok(request),
        }
    }

    /// Solves the request by calling `search`. If the request is unsolvable or invalid, returns
    /// that answer without searching.
    pub fn answer(self, search: impl FnOnce(&Puzzle) -> Solution) -> Answer {
        match self.puzzle() {
            Ok(puzzle) => Answer::Solved(self, search(&puzzle)),
            Err(answer) => *answer,
        }
    }

    /// Returns the puzzle to search. If the request is unsolvable or invalid, the error is the
    /// finished [`Answer`] that says so.
    pub fn puzzle(&self) -> Result<Puzzle, Box<Answer>> {
        match Puzzle::new(self.start.clone(), self.goal.clone()) {
            Ok(puzzle) => Ok(puzzle.with_metric(self.metric)),
            Err(PuzzleError::Obstructed { reason }) => {
                let diagnosis = Diagnosis::obstructed(&self.goal, reason);
                Err(Box::new(Answer::Unsolvable(self.clone(), diagnosis.into())))
            }
            Err(error) => Err(Box::new(match Diagnosis::new(&self.start, &self.goal) {
                Some(diagnosis) => Answer::Unsolvable(self.clone(), diagnosis.into()),
                None => Answer::Invalid(Refusal { id: self.id.clone(), ..Refusal::new(error) }),
            })),
        }
    }

    /// Returns the tile that each move of a solution slides. The list is empty if a move is illegal
    /// on this request's board.
    pub fn tiles_moved(&self, solution: &Solution) -> Vec<Tile> {
        self.start.clone().play(solution.moves()).unwrap_or_default()
    }

    /// Returns the tile to tap for a first move, or `None` if the move is illegal.
    pub fn tile_to_tap(&self, run: Run) -> Option<Tile> {
        self.start.clone().play(&Run::spelled_out([run])).ok()?.pop()
    }

    /// Returns the tile to tap for each run of a solution, which is the last of the run to slide.
    pub fn taps(&self, solution: &Solution) -> Vec<Tile> {
        let mut tiles = self.tiles_moved(solution).into_iter();
        Metric::Multi.runs(solution.moves()).filter_map(|run| tiles.nth(run.tiles - 1)).collect()
    }
}

impl From<&Puzzle> for Request {
    fn from(puzzle: &Puzzle) -> Request {
        Request {
            goal: puzzle.goal().clone(),
            goal_is_given: true,
            metric: puzzle.metric(),
            ..Request::new(puzzle.start().clone())
        }
    }
}

/// The error for a time limit that is negative or not a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give a number of seconds, 0 or more")]
#[non_exhaustive]
pub struct BadTimeLimit;

/// Converts seconds to a time limit. A value too large for a `Duration` becomes `Duration::MAX`.
pub fn time_limit(seconds: f64) -> Result<Duration, BadTimeLimit> {
    if seconds.is_nan() || seconds < 0.0 {
        return Err(BadTimeLimit);
    }
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
