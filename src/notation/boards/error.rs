use std::fmt::Display;

use crate::puzzle::{BoardError, Size, Tile, tile_name};

/// Why some text is no board. Its message names the line and the tiles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind"))]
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
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind"))]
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
    #[error("{cause}")]
    BadBoard { cause: BoardError },
    #[error("{cause}")]
    BadLink { cause: Box<crate::notation::LinkError> },
}

impl ReadErrorKind {
    /// The error of this kind on a line, counted from 1.
    pub fn at(self, line: usize) -> ReadError {
        ReadError { line, problem: self }
    }
}

fn list(items: &[impl Display], last_joint: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        text += &match index {
            0 => item.to_string(),
            _ if index + 1 == items.len() => format!(" {last_joint} {item}"),
            _ => format!(", {item}"),
        };
    }
    text
}

fn lacking(tiles: &[Tile]) -> String {
    let names: Vec<_> = tiles.iter().map(|&tile| tile_name(tile)).collect();
    match names.len() {
        1 => format!(": {} is missing", names[0]),
        2..=8 => format!(": {} are missing", list(&names, "and")),
        _ => String::new(),
    }
}
