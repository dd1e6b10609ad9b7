//! Reads boards as people write and save them. `docs/notation.md` lists the forms.
//!
//! Text is made [`plain`], and [`lex`] cuts it into [`token`]s. Each [`line`] keeps its tiles and its
//! [`label`]. A [`stretch`] of lines, less its [`decoration`], goes to each of the [`formats`], and
//! [`choose`] keeps what [`check`] finds to be a permutation. No stage knows of a later one.

mod batch;
mod check;
mod choose;
mod decoration;
mod error;
mod formats;
mod label;
mod lex;
mod line;
mod plain;
mod scanner;
mod stretch;
mod token;

use std::fmt;

pub use error::{Assumption, ReadError, ReadErrorKind};
pub use label::Role;
pub use scanner::{Entry, Scanner};
use token::Token;

use crate::puzzle::{Board, Size};

pub const MAX_BOARD_BYTES: usize = 64 * 1024;
pub const TOO_LONG: ReadErrorKind = ReadErrorKind::TooLong { kibibytes: MAX_BOARD_BYTES / 1024 };

/// With room for headings beside the largest board. It bounds the work on any text.
const MAX_TILES: usize = 2 * Size::MAX_SIDE.pow(2);

/// A board as links write it. It needs no format, which keeps those out of the page's first download.
pub fn linked_board(text: &str, size: Option<Size>) -> Result<Board, ReadError> {
    if text.len() > MAX_BOARD_BYTES {
        return Err(TOO_LONG.at(1));
    }
    let row = |row: &str| {
        let cells = row.split([',', ' ']).filter(|cell| !cell.is_empty());
        Some(cells.map(|cell| Token::new(cell, 1, 0)).collect::<Vec<_>>())
            .filter(|row| !row.is_empty())
    };
    check::board(&text.split(['/', ';']).filter_map(row).collect::<Vec<_>>(), size, None)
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
