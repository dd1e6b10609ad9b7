//! Converts moves to and from direction letters, such as `R2 D L`.
//!
//! This is the strict notation that links use. Answers in free text are parsed by
//! [`answers`](super::answers), which shares [`MovesError`].

use crate::puzzle::Move;

/// The most moves that a parsed list may have, after counts such as `R2` are expanded.
pub const MAX_MOVES: usize = 1_000_000;

/// Why a text could not be parsed as a list of moves. Characters and lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum MovesError {
    #[error("“{text}” at character {position} is not a move")]
    NotAMove { text: String, position: usize },
    #[error("the list is past the limit of 1,000,000 moves")]
    TooManyMoves,
    #[error("these look like coordinates: write the tiles’ numbers, or directions")]
    Coordinates,
    #[error(
        "the text holds no move: write letters (ULDR), words (up, left), arrows or tile numbers"
    )]
    NoMoves,
    #[error("{}: keep one, or write them as one list on one line", two_answers(*first, *second))]
    TwoAnswers { first: usize, second: usize },
    #[error(
        "the moves from line {line} mix numbers and directions: name every move’s tile, or none"
    )]
    MixedMoves { line: usize },
    #[error("step {step} has no move: add it, or remove the numbers of the steps")]
    MissingStep { step: usize },
    #[error(
        "the number on line {line} could be a move or a count: remove it, label it (“length: 3”), or write the moves on one line"
    )]
    UnclearCount { line: usize },
    #[error(
        "the text mentions “unsolvable” but says more: write only “unsolvable”, or only the moves"
    )]
    UnclearUnsolvable,
    #[error(
        "move {step} could slide either of two tiles “{label}”: add directions, as in “{label} up”"
    )]
    AmbiguousTile { step: usize, label: String },
}

fn two_answers(first: usize, second: usize) -> String {
    if first == second {
        format!("line {first} has two lists of moves that could each be the answer")
    } else {
        format!("the moves on line {first} and those on line {second} could each be the answer")
    }
}

/// `U`, `D`, `L` or `R`, for the way that the tile goes.
pub fn tile_letter(slide: Move) -> char {
    ['U', 'D', 'L', 'R'][slide as usize]
}

/// Parses `U`, `D`, `L` or `R`, in either case.
pub fn direction_of_letter(letter: char) -> Option<Move> {
    Move::ALL.into_iter().find(|&slide| tile_letter(slide) == letter.to_ascii_uppercase())
}

/// The blank's directions, as programming judges write them: `llur`.
pub fn blank_letters(moves: &[Move]) -> String {
    moves.iter().map(|slide| tile_letter(slide.opposite()).to_ascii_lowercase()).collect()
}

/// The tiles' directions, one letter a move: `RRDL`.
pub fn plain_letters(moves: &[Move]) -> String {
    moves.iter().copied().map(tile_letter).collect()
}

/// Serializes moves as [`plain_letters`], for serde's `serialize_with`.
#[cfg(feature = "unstable")]
pub fn serialize_moves<S: serde::Serializer>(moves: &[Move], to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&plain_letters(moves))
}

/// The tiles' directions with counts, as players write them: `R2 D L`.
pub fn tile_letters(moves: &[Move], separator: &str) -> String {
    let mut text = String::with_capacity(moves.len() * (1 + separator.len()));
    for run in moves.chunk_by(|a, b| a == b) {
        if !text.is_empty() {
            text.push_str(separator);
        }
        text.push(tile_letter(run[0]));
        match run.len() {
            1 => {}
            // Nearly every count is one digit, which needs no allocation.
            count @ 2..=9 => text.push(char::from(b'0' + count as u8)),
            count => text.push_str(&count.to_string()),
        }
    }
    text
}

/// Reads the tiles' directions, each with an optional count. Case, spaces and commas do not matter.
pub fn read_tile_letters(text: &str) -> Result<Vec<Move>, MovesError> {
    let mut moves = Vec::new();
    let mut characters = (1..).zip(text.chars()).peekable();
    while let Some((position, letter)) = characters.next() {
        if letter.is_whitespace() || letter == ',' {
            continue;
        }
        let slide = direction_of_letter(letter).ok_or_else(|| MovesError::NotAMove {
            text: super::excerpt(&letter.to_string()),
            position,
        })?;
        let mut count = None;
        while let Some(digit) = characters.peek().and_then(|(_, c)| c.to_digit(10)) {
            count = Some((count.unwrap_or(0) * 10 + digit as usize).min(MAX_MOVES + 1));
            characters.next();
        }
        let length = moves.len() + count.unwrap_or(1);
        if length > MAX_MOVES {
            return Err(MovesError::TooManyMoves);
        }
        moves.resize(length, slide);
    }
    Ok(moves)
}
