//! The strict reader of plain boards, such as `4 1 3/7 0 6/5 2 8` or `[[4,1,3],[7,0,6],[5,2,8]]`.
//!
//! Every token must be a cell of the board or a separator. The steps are:
//!
//! 1. [`characters`] replaces look-alike characters with ASCII.
//! 2. [`lexer`] cuts a line into [`token`]s. [`packed_text`] recognises a packed board such as
//!    `413706528`, and [`packed`] takes it apart.
//! 3. [`groups`] uses the separators to group the cells into rows.
//! 4. [`rows`] turns rows of cells into a [`Board`].
//!
//! The fields of CSV and JSON records are parsed by these steps alone, and links need only
//! [`token`] and [`rows`]. The [`finder`](super::finder) applies the same steps to the parts of a
//! text that look like boards. [`tidy`] is a fast path for lines that programs write.

pub mod characters;
pub mod groups;
pub mod lexer;
pub mod packed;
pub mod packed_text;
pub mod rows;
pub mod tidy;
pub mod token;

use std::fmt;

use rows::{Parsed, Spelling};
use token::{Kind, Token};

use super::{MAX_BOARD_BYTES, ReadError, ReadErrorKind, TOO_LONG};
use crate::puzzle::Board;

/// Reads a text that is one board and nothing else. Line breaks separate rows.
pub fn parse(text: &str, spelling: Spelling) -> Result<Parsed, ReadError> {
    if text.len() > MAX_BOARD_BYTES {
        return Err(TOO_LONG.at(1));
    }
    let text = characters::normalise(&text.trim().replace(['\r', '\n'], "/"));
    let mut tokens = lexer::lex(&text, 1, spelling.blank).tokens;
    for token in &mut tokens {
        match token.kind {
            Kind::CommentMark => *token = token.as_part_of_a_board(),
            Kind::Arrow | Kind::Link => return Err(token.not_a_tile()),
            // A word stays in its row, so that the error can name it.
            Kind::Word => token.kind = Kind::Unknown,
            _ => {}
        }
    }
    let mut cells = tokens.iter().filter(|token| token.is_cell());
    let rows: Vec<Vec<Token>> = match (cells.next(), cells.next()) {
        (None, _) => return Err(ReadErrorKind::NoBoard.at(1)),
        (Some(only), None) if packed::may_be_packed(only) => vec![packed::unpack(only)],
        _ => {
            let delimiter = groups::delimiter([&tokens[..]]);
            groups::split(&tokens, delimiter).into_iter().map(|group| group.cells).collect()
        }
    };
    rows::parse(rows, spelling)
}

/// Writes `8 6 7/2 5 4/3 0 1`. A labelled board is written as its labels, with `_` for the blank.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, tile) in self.tiles().iter().enumerate() {
            let separator = match cell {
                0 => "",
                _ if cell % self.size().width() == 0 => "/",
                _ => " ",
            };
            if self.is_labelled() {
                write!(f, "{separator}{}", self.label(*tile))?;
            } else {
                write!(f, "{separator}{tile}")?;
            }
        }
        Ok(())
    }
}
