//! What a job is asked and what it reports, for the page's worker and the npm package alike.

use serde::{Deserialize, Serialize};
use slidepath::tutor::teaching::Split;
use slidepath::{Metric, Solution};
// The generated types must call it by the name that JavaScript knows.
use slidepath_bindings::BoardData as Board;
use tsify::Tsify;

use crate::dealing::DealReport;
use crate::reports::{Hint, Review};

#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Question {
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
    Hint {
        board: Board,
        goal: Board,
        metric: Metric,
    },
    Review {
        start: Board,
        goal: Board,
        metric: Metric,
        moves: String,
    },
    Splits {
        start: Board,
        goal: Board,
        metric: Metric,
        moves: String,
    },
    Exercise {
        goal: Board,
        metric: Metric,
        distance: usize,
        seed: u32,
    },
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
        /// One solution. The count is the same whichever is given.
        known: String,
    },
}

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

#[derive(Serialize, Tsify)]
pub struct JobState<Report> {
    /// What is known so far.
    pub report: Report,
    /// Whether there is nothing more to learn.
    pub finished: bool,
    /// The work spent on the question so far.
    pub milliseconds: f64,
}
