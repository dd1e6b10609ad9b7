//! What a job is asked and what it reports, for the page's worker and the npm package alike.

use serde::{Deserialize, Serialize};
use slidepath::tutor::teaching::Split;
use slidepath::{Metric, Solution};
// The generated types must call it by the name that JavaScript knows.
use slidepath_bindings::BoardData as Board;
use tsify::Tsify;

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
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Progress {
    Solve(Status<Solution>),
    Hint(Status<Hint>),
    Review(Status<Review>),
    Splits(Status<Vec<Split>>),
    Exercise(Status<Option<slidepath::Board>>),
}

#[derive(Serialize, Tsify)]
pub struct Status<Report> {
    /// What is known so far.
    pub report: Report,
    /// Whether there is nothing more to learn.
    pub finished: bool,
    /// The work spent on the question so far.
    pub milliseconds: f64,
}
