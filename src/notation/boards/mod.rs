//! Reads boards as people write and save them. `docs/notation.md` lists the forms.
//!
//! The stages are: [`decode`] bytes into lines, [`lex`] each without its [`markup`], drop its
//! decoration and split it into rows ([`line`]), gather lines into boards ([`grouper`]), try the [`readings`]
//! of each group, and [`check`] that the tiles are a permutation, which settles most doubts.

mod check;
mod decode;
mod error;
mod group;
mod grouper;
mod lex;
mod line;
mod markup;
mod readings;

use std::fmt;

use decode::Decoder;
pub use error::{ReadError, ReadErrorKind};
use grouper::Grouper;
pub use grouper::{Entry, Found};
use lex::{Kind, Token};

use crate::puzzle::{Board, Size};

const MAX_BOARD_BYTES: usize = 64 * 1024;
const TOO_LONG: ReadErrorKind = ReadErrorKind::TooLong { kibibytes: MAX_BOARD_BYTES / 1024 };

/// With room for headings beside the largest board. It bounds the work on any text.
const MAX_TILES: usize = 2 * Size::MAX_SIDE.pow(2);

/// Finds the boards and links in a stream of bytes, in constant memory.
pub struct Scanner {
    decoder: Decoder,
    grouper: Grouper,
}

impl Scanner {
    pub fn new(size: Option<Size>) -> Scanner {
        Scanner { decoder: Decoder::default(), grouper: Grouper::new(size) }
    }

    /// Takes the next bytes, and gives what they complete.
    pub fn push(&mut self, bytes: &[u8]) -> Vec<Found> {
        self.decoder.push(bytes, &mut |number, text| self.grouper.push(number, text));
        self.grouper.take()
    }

    /// For when the writer may be waiting for an answer: gives a last line that is a board itself,
    /// without waiting to see that the next does not continue it.
    pub fn pause(&mut self) -> Vec<Found> {
        self.grouper.pause();
        self.grouper.take()
    }

    pub fn finish(&mut self) -> Vec<Found> {
        self.decoder.finish(&mut |number, text| self.grouper.push(number, text));
        self.grouper.end_board();
        self.grouper.take()
    }
}

/// The only entry in a text, with its line.
pub fn only_entry(text: &str, size: Option<Size>) -> Found {
    if text.len() > MAX_BOARD_BYTES {
        return Err(TOO_LONG.at(1));
    }
    let mut scanner = Scanner::new(size);
    let mut found = scanner.push(text.as_bytes()).into_iter().chain(scanner.finish());
    let first = found.next().ok_or(ReadErrorKind::NoBoard.at(1))??;
    found
        .next()
        .transpose()?
        .map_or(Ok(first), |(line, _)| Err(ReadErrorKind::SeveralBoards.at(line)))
}

/// A board as links write it. Only the last stage is needed, which keeps the others out of what
/// the page must load first.
pub fn linked_board(text: &str, size: Option<Size>) -> Result<Board, ReadError> {
    if text.len() > MAX_BOARD_BYTES {
        return Err(TOO_LONG.at(1));
    }
    let token = |text: &str| {
        let other = if matches!(text, "x" | "X" | "_") { Kind::Blank } else { Kind::Word };
        Token {
            kind: text.parse().map_or(other, Kind::Number),
            text: text.into(),
            line: 1,
            column: 0,
        }
    };
    let row =
        |row: &str| row.split([',', ' ']).filter(|cell| !cell.is_empty()).map(token).collect();
    let rows: Vec<Vec<_>> =
        text.split(['/', ';']).map(row).filter(|row: &Vec<_>| !row.is_empty()).collect();
    check::board(&rows, check::Shaping { size, may_wrap: false })
}

/// Writes `8 6 7/2 5 4/3 0 1`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, tile) in self.tiles().iter().enumerate() {
            let separator = match cell {
                0 => "",
                _ if cell % self.size().width() == 0 => "/",
                _ => " ",
            };
            write!(f, "{separator}{tile}")?;
        }
        Ok(())
    }
}
