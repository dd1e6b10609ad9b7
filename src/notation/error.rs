//! The errors of parsing a puzzle. A [`ReadError`] says that a text is invalid, or carries a
//! [`Doubt`] if the text is ambiguous.

use std::fmt::Display;

use super::{Id, LinkError, SettingError};
use crate::puzzle::{Board, BoardError, PuzzleError, Size, Tile, missing_tiles};

/// Why a text, or one record of a batch, was not read. The message names the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind"))]
#[error("line {line}: {problem}")]
pub struct ReadError {
    line: usize,
    problem: Box<ReadErrorKind>,
    found: Vec<Board>,
    #[cfg_attr(feature = "unstable", serde(skip))]
    id: Option<Id>,
}

impl ReadError {
    /// The line at fault, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What is wrong on that line.
    pub fn kind(&self) -> &ReadErrorKind {
        &self.problem
    }

    /// What is unclear, if the text was refused only because its meaning is in doubt.
    /// [`ReadOptions::guess`](super::ReadOptions::guess) reads such a text anyway.
    pub fn doubt(&self) -> Option<&Doubt> {
        match self.kind() {
            ReadErrorKind::InDoubt { doubt } if !self.found.is_empty() => Some(doubt),
            _ => None,
        }
    }

    /// The boards that were seen in a doubtful text, so that the user can choose among them.
    pub fn found(&self) -> &[Board] {
        &self.found
    }

    /// The id of the CSV or JSON record at fault, if it has one.
    pub fn id(&self) -> Option<&Id> {
        self.id.as_ref()
    }

    pub(super) fn with_found(self, found: Vec<Board>) -> ReadError {
        ReadError { found, ..self }
    }

    pub(super) fn with_id(self, id: Option<Id>) -> ReadError {
        ReadError { id, ..self }
    }

    /// Moves the error to another line. A field of a record is parsed as a text of its own, so its
    /// errors start out on line 1.
    pub(super) fn on_line(self, line: usize) -> ReadError {
        ReadError { line, ..self }
    }
}

/// What is wrong with a text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum ReadErrorKind {
    #[error("there is no board")]
    NoBoard,
    #[error("this is not text in UTF-8 or UTF-16")]
    NotText,
    #[error("there is more than one board")]
    SeveralBoards,
    #[error("the text of a board is past the limit of {kibibytes} KiB")]
    TooLong { kibibytes: usize },
    #[error("“{text}” is not a tile")]
    NotATile { text: String },
    #[error(
        "“{text}” marks a wall, and a board with walls must be written as full rows with one blank"
    )]
    Wall { text: String },
    #[error("{reason}")]
    BadLabels { reason: String },
    #[error(
        "row {row} has {found} cells, but the others have {expected}{}",
        missing_tiles(missing)
    )]
    UnevenRow { row: usize, found: usize, expected: usize, missing: Vec<Tile> },
    #[error("{cells} cells could be {}: give the rows, or a size{}", alternatives(sizes), nearly_square(*cells))]
    NoShape { cells: usize, sizes: Vec<Size> },
    #[error("the rows make a {found} board, but the size given is {given}")]
    OtherShape { found: Size, given: Size },
    #[error("this could be “{first}” or “{second}”: write it in one of those ways")]
    TwoReadings { first: String, second: String },
    #[error(
        "{missing} is missing, and there is a {highest}: if the tiles go from 1 to {highest} with {missing} left out, take 1 from each above {missing}, and give the goal with its blank where {missing} would be"
    )]
    LeftOut { missing: Tile, highest: usize },
    #[error("no goal follows this board")]
    NoGoal,
    #[error("this record is not laid out like the others in the batch")]
    UnlikeTheOthers,
    #[error("this is not valid JSON ({message})")]
    BadJson { message: String },
    #[error("the row has {found} fields, but the header has {expected}")]
    FieldCount { found: usize, expected: usize },
    #[error("a quotation mark in this row is never closed, so no later row could be read")]
    UnclosedQuote,
    #[error("“{name}” is given twice")]
    RepeatedField { name: String },
    #[error("{cause}")]
    BadBoard {
        #[from]
        cause: BoardError,
    },
    #[error("{cause}")]
    BadGoalSize {
        #[from]
        cause: PuzzleError,
    },
    #[error("{cause}")]
    BadSetting {
        #[from]
        cause: SettingError,
    },
    #[error("{cause}")]
    BadLink {
        #[from]
        cause: LinkError,
    },
    #[error("{doubt}")]
    InDoubt {
        #[from]
        #[cfg_attr(feature = "unstable", tsify(type = "TextDoubt"))]
        doubt: Doubt,
    },
}

impl ReadErrorKind {
    /// Makes the error of this kind on a line, counted from 1.
    pub fn at(self, line: usize) -> ReadError {
        ReadError { line, problem: Box::new(self), found: Vec::new(), id: None }
    }
}

/// An ambiguity in a text that has one likely reading. Each message also says how to resolve it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind"))]
#[cfg_attr(feature = "unstable", tsify(rename = "TextDoubt"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum Doubt {
    #[error(
        "row {row} is a cell short, and nothing shows where its blank is: write the blank as 0"
    )]
    ShortRow { row: usize },
    #[error(
        "no blank is written, so either {number} is the blank or a row is missing: write the blank as 0"
    )]
    HighestMayBeBlank { number: usize },
    #[error("“{text}” is not a tile, but may be the blank: write the blank as 0")]
    UnknownBlank { text: String },
    #[error(
        "both 0 and “{text}” are written, so the tiles may count from 0: number them from 1, with 0 for the blank"
    )]
    TilesFromZero { text: String },
    #[error(
        "there is one number too many, and it may be the first or the last: remove the one that is no tile"
    )]
    ExtraNumber,
    #[error(
        "“{text}” may name another tile than 0 as the blank: write the blank as 0, or remove those words"
    )]
    NamedBlank { text: String },
    #[error("“{text}” looks like part of a puzzle, but fits no board: correct it or remove it")]
    Leftover { text: String },
    #[error("the text gives the size {named}, but the board is {found}: correct one of them")]
    OtherSize { named: Size, found: Size },
    #[error(
        "these numbers may be the cell of each tile: write the tile in each cell, row by row, without that heading"
    )]
    Positions,
    #[error(
        "“{text}” speaks of a goal, but none can be read from it: write “Goal:” and then a board, blank-last, blank-first or spiral"
    )]
    UnreadableGoal { text: String },
    #[error("this goal has no board to start from: add the start, or remove the label")]
    GoalWithoutStart,
    #[error(
        "there are {boards} boards, and it is not clear which to solve and which is a goal: write “Start” or “Goal” above each"
    )]
    Roles { boards: usize },
    #[error(
        "“{name}” may hold the start or the goal: name those fields “board” and “goal”, and remove any other board"
    )]
    UnknownField { name: String },
}

impl Doubt {
    /// Makes the error that reports this doubt. `found` lists the boards that the text holds.
    pub(super) fn refusal(self, line: usize, found: Vec<Board>) -> ReadError {
        ReadErrorKind::from(self).at(line).with_found(found)
    }

    /// Returns the warning to show when the text is read by guessing despite this doubt.
    pub(super) fn warning(&self, line: usize) -> String {
        format!("this reading is a guess (line {line}: {self})")
    }
}

/// Returns a hint to append to an error if a list of `cells` cells is one short of a square, since
/// the list may have lost its highest tile. Otherwise returns an empty string.
fn nearly_square(cells: usize) -> String {
    let side = (cells + 1).isqrt();
    if side * side == cells + 1 {
        format!(". If it is {side}x{side}, {cells} is missing")
    } else {
        String::new()
    }
}

/// Joins items as `4x3, 3x4 or 2x6`.
fn alternatives(items: &[impl Display]) -> String {
    let mut texts: Vec<String> = items.iter().map(ToString::to_string).collect();
    let last = texts.pop().unwrap_or_default();
    if texts.is_empty() { last } else { format!("{} or {last}", texts.join(", ")) }
}
