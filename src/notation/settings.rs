//! Parses sizes, goals, metrics and distances, as written in command-line options and links.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::reader::read_board;
use super::{ReadError, ReadOptions, excerpt, labelled};
use crate::puzzle::{Board, BoardError, Goal, Metric, PuzzleError, Size};

/// Why a text could not be parsed as a size, a goal or a metric.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum SettingError {
    #[error("“{text}” is not a size: write the width, then the height, as in 4x3")]
    NotASize { text: String },
    #[error("{cause}")]
    BadSize { cause: BoardError },
    #[error("“{text}” is not a goal: use blank-last, blank-first, spiral or a board")]
    UnknownGoal { text: String },
    #[error("{}", cause.kind())]
    BadGoalBoard { cause: ReadError },
    #[error("“{text}” is not a metric: use single or multi")]
    UnknownMetric { text: String },
}

/// Reads `4x3`, width first, or one number for the side of a square.
impl FromStr for Size {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Size, SettingError> {
        let side = |digits: &str| digits.trim().parse().ok();
        let (width, height) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
        let (Some(width), Some(height)) = (side(width), side(height)) else {
            return Err(SettingError::NotASize { text: excerpt(text) });
        };
        Size::new(width, height).map_err(|cause| SettingError::BadSize { cause })
    }
}

/// Reads `single` or `multi`, or `stm` or `mtm` as speed-solvers call them.
impl FromStr for Metric {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Metric, SettingError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "single" | "stm" => Ok(Metric::Single),
            "multi" | "mtm" => Ok(Metric::Multi),
            _ => Err(SettingError::UnknownMetric { text: excerpt(text) }),
        }
    }
}

/// Some text is neither a distance nor a range of them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{text}” is not a distance: write a whole number, or a range such as 10-20")]
pub struct NotADistance {
    text: String,
}

/// Reads a distance such as `20`, or a range of them such as `10-20`.
pub fn read_distances(text: &str) -> Result<RangeInclusive<usize>, NotADistance> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first), Ok(last)) => Ok(first..=last),
        _ => Err(NotADistance { text: excerpt(text) }),
    }
}

impl ReadOptions {
    /// Returns the goal that the options give when there is no board to take a size from, as when
    /// dealing. The default size is 3x3.
    pub fn goal_board(&self) -> Result<Board, PuzzleError> {
        let default_size = Size::new(3, 3).expect("3x3 is a valid size");
        match self.goal.clone().unwrap_or_default() {
            Goal::Board(board) if self.size.is_none() => Ok(board),
            goal => goal.board(self.size.unwrap_or(default_size)),
        }
    }

    /// Sets the goal from its name or from a board. The `size` and `blank` that are already set
    /// apply to that board too. A board with labels is accepted, and is checked against each start
    /// later.
    pub fn set_goal(&mut self, text: &str) -> Result<(), SettingError> {
        let spelling =
            ReadOptions { size: self.size, blank: self.blank.clone(), ..ReadOptions::default() };
        let read = |text: &str| match labelled::board(text, spelling.spelling()) {
            Some(board) if labelled::has_marks(&board) => Ok(board),
            board => read_board(text, &spelling).or_else(|error| board.ok_or(error)),
        };
        self.goal = Some(Goal::named_or(text, read)?);
        Ok(())
    }
}

impl Goal {
    /// Reads a goal's name, or else a board with `parse`.
    pub(crate) fn named_or(
        text: &str,
        parse: impl FnOnce(&str) -> Result<Board, ReadError>,
    ) -> Result<Goal, SettingError> {
        if let Some(goal) = Goal::named(text.trim()) {
            return Ok(goal);
        }
        match parse(text) {
            Ok(board) => Ok(Goal::Board(board)),
            Err(cause) if text.contains(|c: char| c.is_ascii_digit()) => {
                Err(SettingError::BadGoalBoard { cause })
            }
            Err(_) => Err(SettingError::UnknownGoal { text: excerpt(text) }),
        }
    }
}
