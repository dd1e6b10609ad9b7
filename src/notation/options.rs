//! The options that control how a text is parsed, such as its format, size and goal.

use super::Request;
use crate::puzzle::{Goal, Metric, PuzzleError, Size};

/// The options of a [`Reader`](super::Reader). The default reads any format and never guesses.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The size of every board. Without it, rows give the shape, and a flat list must be square.
    pub size: Option<Size>,
    /// A goal for every board, which overrides any goal in the input.
    pub goal: Option<Goal>,
    /// Takes every second board as the goal of the one before it.
    pub goals_alternate: bool,
    /// A metric for every board, which overrides any metric in the input.
    pub metric: Option<Metric>,
    /// The token that stands for the blank, such as `G` or `24`.
    pub blank: Option<String>,
    /// The format of the input.
    pub format: Format,
    /// Reads doubtful input in the likeliest way and sets [`Request::warning`], instead of refusing
    /// it.
    pub guess: bool,
}

impl ReadOptions {
    /// Overrides a request's goal and metric with those of the options. Every request passes
    /// through here, whether it came from a text or a picture.
    pub fn apply(&self, mut request: Request) -> Result<Request, PuzzleError> {
        if let Some(metric) = self.metric {
            request.metric = metric;
        }
        match &self.goal {
            Some(Goal::BlankLast) if request.start.is_labelled() => {
                let goal = request.start.default_goal().map(Goal::Board);
                request.with_goal(&goal.unwrap_or_default())
            }
            Some(goal) => request.with_goal(goal),
            None => Ok(request),
        }
    }
}

/// How an input is laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Format {
    /// Decide from the first 64 KiB
    #[default]
    Auto,
    /// One puzzle a line, answered as it arrives
    Lines,
    /// A batch of boards, whatever their titles
    Grids,
    /// A table whose header names its columns
    Csv,
    /// JSON objects or arrays, each answered as it arrives
    Json,
}
