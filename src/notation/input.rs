//! Boards from any text that users supply, links included.

use std::str::FromStr;

use super::boards::{Entry, Found, ReadErrorKind, Scanner, only_entry};
use super::{Game, ReadError, SettingError};
use crate::puzzle::{Board, Goal, PuzzleError, Size};

/// A board that was read, with the rest of its game if it came as a link.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The board. For a link, this is its starting board.
    pub board: Board,
    /// The whole game, if the text was a link.
    pub game: Option<Game>,
}

impl Reading {
    /// Reads a text that must hold exactly one board or link.
    pub fn only(text: &str, size: Option<Size>) -> Result<Reading, ReadError> {
        resolve(only_entry(text, size))
    }

    /// The goal that was asked for, or else that of the board's link, or else the default.
    pub fn goal(&self, asked: Option<&Goal>) -> Result<Board, PuzzleError> {
        match (asked, &self.game) {
            (None, Some(game)) => Ok(game.goal.clone()),
            _ => asked.unwrap_or(&Goal::default()).board(self.board.size()),
        }
    }
}

/// Reads any number of boards from a stream of bytes, in constant memory.
pub struct BoardReader(Scanner);

impl BoardReader {
    /// Without a size, each board's rows give its shape, and a flat list must be square.
    pub fn new(size: Option<Size>) -> BoardReader {
        BoardReader(Scanner::new(size))
    }

    /// Takes the next bytes, and gives the boards that they complete. `more_at_hand` is false when
    /// no more bytes are ready, since the writer may then be waiting for an answer.
    pub fn push(&mut self, bytes: &[u8], more_at_hand: bool) -> Vec<Result<Reading, ReadError>> {
        let mut found = self.0.push(bytes);
        if !more_at_hand {
            found.extend(self.0.pause());
        }
        found.into_iter().map(resolve).collect()
    }

    /// Gives the boards that the end of the input completes.
    pub fn finish(mut self) -> Vec<Result<Reading, ReadError>> {
        self.0.finish().into_iter().map(resolve).collect()
    }
}

fn resolve(found: Found) -> Result<Reading, ReadError> {
    match found? {
        (_, Entry::Board(board)) => Ok(Reading { board, game: None }),
        (line, Entry::Link(fragment)) => match Game::from_link(&fragment) {
            Ok(Some(game)) => Ok(Reading { board: game.start.clone(), game: Some(game) }),
            Ok(None) => Err(ReadErrorKind::NoBoard.at(line)),
            Err(cause) => Err(ReadErrorKind::BadLink { cause: cause.into() }.at(line)),
        },
    }
}

impl Board {
    /// Reads exactly one board, in any of the ways that people write them.
    /// The size, if known, shapes a flat list of tiles.
    pub fn read(text: &str, size: Option<Size>) -> Result<Board, ReadError> {
        Reading::only(text, size).map(|reading| reading.board)
    }
}

impl Goal {
    /// Reads a name or a board. The size, if known, shapes a flat list of tiles.
    pub fn read(text: &str, size: Option<Size>) -> Result<Goal, SettingError> {
        Goal::named_or(text, |text| Board::read(text, size))
    }
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Board, ReadError> {
        Board::read(text, None)
    }
}
