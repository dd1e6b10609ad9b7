//! Parses the moves of one field: directions, tile numbers, or tiles with their directions.

use super::WrittenMove;
use super::content::Census;
use super::kind::Kind;
use super::tokens::{split_number, starts_with_digit, tokens};
use crate::notation::moves::{MAX_MOVES, direction_of_letter};
use crate::puzzle::{Move, Tile};

pub enum ListError<'a> {
    /// A number among directions that has no direction after it.
    StrayNumber(&'a str),
    TooManyMoves,
}

/// Parses the moves in a field's body. `census` must be the census of that body.
pub fn parse<'a>(body: &'a str, census: &Census) -> Result<Vec<WrittenMove>, ListError<'a>> {
    let arrows_only_join = census.arrows_only_join();
    let mut list = List::default();
    let mut first_waiting = "";
    for token in tokens(body) {
        match token.kind {
            Kind::Number(number) => {
                if list.waiting == 0 {
                    first_waiting = token.text;
                }
                list.push_tile(number)?;
            }
            Kind::Arrow(_) if arrows_only_join => {}
            Kind::Arrow(direction) | Kind::Direction(direction) => {
                list.push_direction(direction, 1)?;
            }
            Kind::Letters => list.push_letters(token.text)?,
            _ => {}
        }
    }
    if list.waiting > 0 && list.waiting < list.moves.len() {
        return Err(ListError::StrayNumber(first_waiting));
    }
    Ok(list.moves)
}

/// The moves parsed so far.
#[derive(Default)]
struct List {
    moves: Vec<WrittenMove>,
    /// How many tiles at the end have no direction yet.
    waiting: usize,
}

impl List {
    fn push_tile(&mut self, number: usize) -> Result<(), ListError<'static>> {
        if self.moves.len() >= MAX_MOVES {
            return Err(ListError::TooManyMoves);
        }
        self.moves.push(WrittenMove::of_tile(Tile::try_from(number).unwrap_or(Tile::MAX)));
        self.waiting += 1;
        Ok(())
    }

    /// Adds `times` moves in one direction. Any preceding tiles that have no direction yet take
    /// this direction and count towards `times`, as in `13 and 9 down`.
    fn push_direction(&mut self, direction: Move, times: usize) -> Result<(), ListError<'static>> {
        let first = self.moves.len() - self.waiting;
        for named in &mut self.moves[first..] {
            named.direction = Some(direction);
        }
        let length = first.saturating_add(times.max(self.waiting));
        if length > MAX_MOVES {
            return Err(ListError::TooManyMoves);
        }
        self.moves.resize(length, WrittenMove { direction: Some(direction), tile: None });
        self.waiting = 0;
        Ok(())
    }

    fn push_letters(&mut self, mut letters: &str) -> Result<(), ListError<'static>> {
        while let Some(direction) = letters.chars().next().and_then(direction_of_letter) {
            let rest = &letters[1..];
            let (times, rest) =
                if starts_with_digit(rest) { split_number(rest) } else { (1, rest) };
            self.push_direction(direction, times)?;
            letters = rest;
        }
        Ok(())
    }
}

/// Counts the pairs of numbers in brackets, such as `(1, 2)`.
pub fn count_coordinates(body: &str) -> usize {
    let mut pairs = 0;
    for group in body.split(['(', '[']).skip(1) {
        let Some((inside, _)) = group.split_once([')', ']']) else { continue };
        let mut kinds = tokens(inside).map(|token| token.kind).filter(|&kind| kind != Kind::Comma);
        if let (Some(Kind::Number(_)), Some(Kind::Number(_)), None) =
            (kinds.next(), kinds.next(), kinds.next())
        {
            pairs += 1;
        }
    }
    pairs
}
