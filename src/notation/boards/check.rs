//! Rows of tokens to a board: what each token stands for, what shape they make, and whether they
//! are a permutation.

use super::formats::Row;
use super::token::{Kind, Token};
use super::{ReadError, ReadErrorKind};
use crate::puzzle::{Board, BoardError, Size, Tile};

/// Among numbers, these letters stand for the blank.
const BLANK_LETTERS: &[u8] = b"xbeos";

/// Rows must have the `given` size. One that is only `named` shapes a flat list, if it fits.
pub fn board(rows: &[Row], given: Option<Size>, named: Option<Size>) -> Result<Board, ReadError> {
    let tokens: Vec<&Token> = rows.iter().flatten().collect();
    let first_line = tokens.first().ok_or(ReadErrorKind::NoBoard.at(1))?.line;
    let mut numbers = numbers(&tokens)?;
    let size = match rows {
        [_] => flat_shape(&numbers, given.or(named.filter(|size| size.cells() == numbers.len())))
            .map_err(|kind| kind.at(first_line)),
        _ => grid_shape(rows, &numbers, given),
    }?;
    let highest = numbers.iter().position(|&number| number as usize == size.cells());
    let lacking = if highest.is_some() { missing(&numbers, size.cells()) } else { Vec::new() };
    match (highest, numbers.contains(&0), &lacking[..]) {
        // Where no blank is written, the highest number stands for it.
        (Some(highest), false, _) => numbers[highest] = 0,
        (Some(_), true, &[missing]) => {
            return Err(ReadErrorKind::LeftOut { missing, highest: size.cells() }.at(first_line));
        }
        _ => {}
    }
    Board::from_numbers(size, &numbers).map_err(|cause| {
        let cell = match cause {
            BoardError::TileOutOfRange { cell, .. }
            | BoardError::RepeatedTile { second: cell, .. } => cell,
            _ => 0,
        };
        ReadErrorKind::BadBoard { cause }.at(tokens[cell].line)
    })
}

/// Letters count from A = 1 when they stand alone, and go on from 9 among single digits.
fn numbers(tokens: &[&Token]) -> Result<Vec<u32>, ReadError> {
    let cells = tokens.len() as u32;
    let letters = tokens.iter().filter(|token| matches!(token.kind, Kind::Letter(_))).count();
    let highest = tokens.iter().map(|token| token.number().unwrap_or(0)).max();
    let value_of_a = match highest {
        Some(0) if letters > 1 => Some(1),
        Some(..=9) if letters > 1 && cells > 10 => Some(10),
        _ => None,
    };
    // A hexadecimal digit is never the blank, or `A,B,C` over a 3x3 would be a row.
    let highest_letter = cells - u32::from(value_of_a == Some(10));
    let number = |token: &&Token| match (token.kind, value_of_a) {
        (Kind::Number(number), _) => Ok(number),
        (Kind::Blank | Kind::Gap, _) => Ok(0),
        (Kind::Letter(letter), Some(a)) if a + u32::from(letter - b'a') <= highest_letter => {
            Ok(a + u32::from(letter - b'a'))
        }
        (Kind::Letter(letter), _) if BLANK_LETTERS.contains(&letter) => Ok(0),
        _ => Err(token.not_a_tile()),
    };
    tokens.iter().map(number).collect()
}

fn flat_shape(numbers: &[u32], size: Option<Size>) -> Result<Size, ReadErrorKind> {
    let cells = numbers.len();
    let side = (cells + cells.isqrt()).isqrt().max(2);
    if size.is_none() && side * side != cells && missing(numbers, cells).is_empty() {
        let shapes =
            (1..=Size::MAX_SIDE).rev().filter_map(|width| Size::new(width, cells / width).ok());
        let sizes: Vec<_> = shapes.filter(|size| size.cells() == cells).collect();
        if !sizes.is_empty() {
            return Err(ReadErrorKind::NoShape { cells, sizes });
        }
    }
    counted(size.map_or_else(|| Size::new(side, side), Ok)?, numbers)
}

fn grid_shape(rows: &[Row], numbers: &[u32], given: Option<Size>) -> Result<Size, ReadError> {
    let commonest =
        |row: &&Row| (rows.iter().filter(|other| other.len() == row.len()).count(), row.len());
    let width = rows.iter().take(Size::MAX_SIDE).max_by_key(commonest).map_or(0, Vec::len);
    let uneven = rows.iter().position(|row| row.len() != width);
    let shape = || match (Size::new(width, rows.len())?, given, uneven) {
        (found, Some(given), None) if found != given => {
            Err(ReadErrorKind::OtherShape { found, given })
        }
        (found, _, None) => Ok(found),
        (found, _, Some(row)) => {
            counted(given.unwrap_or(found), numbers)?;
            Err(ReadErrorKind::UnevenRow { row: row + 1, found: rows[row].len(), expected: width })
        }
    };
    shape().map_err(|kind| kind.at(rows[uneven.unwrap_or(0)].first().map_or(1, |token| token.line)))
}

fn counted(size: Size, numbers: &[u32]) -> Result<Size, ReadErrorKind> {
    let wrong = || ReadErrorKind::WrongCount {
        size,
        found: numbers.len(),
        missing: missing(numbers, size.cells()),
    };
    (size.cells() == numbers.len()).then_some(size).ok_or_else(wrong)
}

fn missing(numbers: &[u32], cells: usize) -> Vec<Tile> {
    let first = Tile::from(numbers.contains(&(cells as u32)));
    (first..cells.min(super::MAX_TILES) as Tile)
        .filter(|&tile| !numbers.contains(&tile.into()))
        .collect()
}
