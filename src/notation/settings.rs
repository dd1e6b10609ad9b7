//! Sizes, goals and metrics, as flags and links spell them.

use std::str::FromStr;

use super::reader::read_board;
use super::{ReadError, ReadOptions, excerpt, labelled};
use crate::puzzle::{Board, BoardError, Goal, Metric, Size};

/// Why some text is no size, goal or metric.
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

impl FromStr for Size {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Size, SettingError> {
        let side = |digits: &str| digits.trim().parse().ok();
        let (width, height) = (text.split_once(['x', 'X', '×', '*']))
            .and_then(|(width, height)| side(width).zip(side(height)))
            .ok_or_else(|| SettingError::NotASize { text: excerpt(text) })?;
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

impl ReadOptions {
    /// Sets the goal from its name or from a board. The `size` and `blank` that are already set apply
    /// to that board too. A board with labels is accepted, and is checked against each start later.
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
