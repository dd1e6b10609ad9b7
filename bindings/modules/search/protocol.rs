//! The input and output types of a `Job`, which the page's worker and the npm package share.

use serde::{Deserialize, Serialize};
use slidepath::tutor::teaching::Split;
use slidepath::{Metric, Solution};
// The alias makes the generated TypeScript refer to this type by its JavaScript name.
use slidepath_bindings::BoardData as Board;
use tsify::Tsify;

use crate::dealing::DealReport;
use crate::reports::{Hint, Review};

/// What a job should work out. Moves are strings of the tiles' letters, such as `"RRD"`.
#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Question {
    /// The shortest solution that can be found.
    Solve {
        start: Board,
        goal: Board,
        metric: Metric,
        /// A solution to improve on.
        #[tsify(optional)]
        known: Option<String>,
        /// How long the caller means to wait, which it passes on to `Job.planFor`.
        #[tsify(optional)]
        seconds: Option<f64>,
    },
    /// The best move, and the distance after each legal move.
    Hint { board: Board, goal: Board, metric: Metric },
    /// The distance after each move of a game, and the moves that were wasted.
    Review { start: Board, goal: Board, metric: Metric, moves: String },
    /// The review of a game by stage: the part of the game that placed each row.
    Splits { start: Board, goal: Board, metric: Metric, moves: String },
    /// One board at an exact distance from the goal.
    Exercise { goal: Board, metric: Metric, distance: usize, seed: u32 },
    /// Different boards, at random or spread over a range of distances.
    Deal {
        goal: Board,
        metric: Metric,
        #[tsify(optional)]
        distances: Option<(usize, usize)>,
        count: u32,
        seed: u32,
        /// Whether each board needs a shortest solution too. This needs `distances`.
        solved: bool,
    },
    /// The number of shortest solutions.
    Count {
        start: Board,
        goal: Board,
        metric: Metric,
        /// Any solution, which the search starts from. It does not affect the count.
        known: String,
    },
}

/// A job's state after some work. Its `kind` is that of the question.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Progress {
    Solve(JobState<Solution>),
    Hint(JobState<Hint>),
    Review(JobState<Review>),
    Splits(JobState<Vec<Split>>),
    Exercise(JobState<Option<slidepath::Board>>),
    Deal(JobState<DealReport>),
    /// A count is a JavaScript number, so one beyond 2^53 is left out.
    Count(JobState<Option<f64>>),
}

/// A report, with the job's completion and running time.
#[derive(Serialize, Tsify)]
pub struct JobState<Report> {
    /// What is known so far.
    pub report: Report,
    /// Whether there is nothing more to learn.
    pub finished: bool,
    /// The time spent working on the question so far.
    pub milliseconds: f64,
}
