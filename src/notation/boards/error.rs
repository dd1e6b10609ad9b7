use std::fmt::Display;

use crate::puzzle::{BoardError, Size, Tile, tile_name};

/// Why some text is no board. Its message names the line and the tiles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind"))]
#[error("line {line}: {problem}")]
pub struct ReadError {
    line: usize,
    pub(crate) problem: ReadErrorKind,
}

impl ReadError {
    /// The line at fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What is wrong there.
    pub fn kind(&self) -> &ReadErrorKind {
        &self.problem
    }
}

/// What is wrong with the text of a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum ReadErrorKind {
    #[error("there is no board")]
    NoBoard,
    #[error("there is more than one board")]
    SeveralBoards,
    #[error("the text of a board is past the limit of {kibibytes} KiB")]
    TooLong { kibibytes: usize },
    #[error("“{text}” is not a tile")]
    NotATile { text: String },
    #[error("a {size} board has {} cells, but there are {found}{}", size.cells(), lacking(missing))]
    WrongCount { size: Size, found: usize, missing: Vec<Tile> },
    #[error("row {row} has {found} cells, but the others have {expected}")]
    UnevenRow { row: usize, found: usize, expected: usize },
    #[error("{cells} cells could be {}: give the rows, or a size", list(sizes, "or"))]
    NoShape { cells: usize, sizes: Vec<Size> },
    #[error("the rows make a {found} board, but the size given is {given}")]
    OtherShape { found: Size, given: Size },
    #[error("this could be “{first}” or “{second}”: write it in one of those ways")]
    TwoReadings { first: String, second: String },
    #[error(
        "{missing} is missing, and there is a {highest}: if the tiles go from 1 to {highest} with {missing} left out, take 1 from each above {missing}, and give the goal with its blank where {missing} would be"
    )]
    LeftOut { missing: Tile, highest: usize },
    #[error("these numbers are the cell of each tile: write the tile in each cell, row by row")]
    Positions,
    #[error(
        "the {home} above the board may be the blank’s cell in the goal: remove the numbers above, and give the goal"
    )]
    BlankHome { home: usize },
    #[error("the board is {start}, but its goal is {goal}")]
    OtherGoalSize { start: Size, goal: Size },
    #[error("no goal follows this board")]
    NoGoal,
    #[error("{cause}")]
    BadBoard {
        #[from]
        cause: BoardError,
    },
    #[error("{cause}")]
    BadLink { cause: Box<crate::notation::LinkError> },
}

impl ReadErrorKind {
    /// The error of this kind on a line, counted from 1.
    pub fn at(self, line: usize) -> ReadError {
        ReadError { line, problem: self }
    }
}

/// What a reading took for granted, and the user should check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum Assumption {
    #[error(
        "row {row} is a cell short, so the blank was put at its end: if it is elsewhere, write it as 0"
    )]
    ClosedGap { row: usize },
    #[error("no blank is written, so {number} was taken for it: check that no row is missing")]
    HighestIsBlank { number: usize },
    #[error("the {number} beside the board was taken for no tile, and ignored")]
    Ignored { number: usize },
}

fn list(items: &[impl Display], last_joint: &str) -> String {
    let items: Vec<_> = items.iter().map(ToString::to_string).collect();
    match &items[..] {
        [others @ .., last] if !others.is_empty() => {
            format!("{} {last_joint} {last}", others.join(", "))
        }
        _ => items.concat(),
    }
}

fn lacking(tiles: &[Tile]) -> String {
    let names: Vec<_> = tiles.iter().map(|&tile| tile_name(tile)).collect();
    match names.len() {
        1 => format!(": {} is missing", names[0]),
        2..=8 => format!(": {} are missing", list(&names, "and")),
        _ => String::new(),
    }
}
