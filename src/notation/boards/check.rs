//! Rows of tokens to a board: what each token stands for, what shape they make, and whether they
//! are a permutation.

use super::lex::{Kind, Token};
use super::line::Row;
use super::{ReadError, ReadErrorKind};
use crate::puzzle::{Board, BoardError, Size, Tile};

/// Among numbers, these letters stand for the blank.
const BLANK_LETTERS: &[u8] = b"xbeos";

#[derive(Clone, Copy)]
pub struct Shaping {
    pub size: Option<Size>,
    /// Whether the rows are only lines, which may have been broken anywhere.
    pub may_wrap: bool,
}

pub fn board(rows: &[Row], shaping: Shaping) -> Result<Board, ReadError> {
    let tokens: Vec<&Token> = rows.iter().flatten().collect();
    let first_line = tokens.first().ok_or(ReadErrorKind::NoBoard.at(1))?.line;
    let mut numbers = numbers(&tokens)?;
    let size = shape(rows, &numbers, shaping)?;
    // Where no blank is written, the highest number stands for it.
    if !numbers.contains(&0)
        && let Some(highest) = numbers.iter_mut().find(|number| **number as usize == size.cells())
    {
        *highest = 0;
    }
    Board::from_numbers(size, &numbers).map_err(|cause| {
        let line = match cause {
            BoardError::TileOutOfRange { cell, .. }
            | BoardError::RepeatedTile { second: cell, .. } => tokens[cell].line,
            _ => first_line,
        };
        ReadErrorKind::BadBoard { cause }.at(line)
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
    let number = |token: &&Token| match (token.kind, value_of_a) {
        (Kind::Number(number), _) => Ok(number),
        (Kind::Blank | Kind::Gap, _) => Ok(0),
        (Kind::Letter(letter), Some(a)) if a + u32::from(letter - b'a') <= cells => {
            Ok(a + u32::from(letter - b'a'))
        }
        (Kind::Letter(letter), _) if BLANK_LETTERS.contains(&letter) => Ok(0),
        _ => Err(token.not_a_tile()),
    };
    tokens.iter().map(number).collect()
}

fn shape(
    rows: &[Row],
    numbers: &[u32],
    Shaping { size, may_wrap }: Shaping,
) -> Result<Size, ReadError> {
    let (cells, line) = (numbers.len(), rows.iter().flatten().next().map_or(1, |token| token.line));
    let sized = |width, height| {
        Size::new(width, height).map_err(|cause| ReadErrorKind::BadBoard { cause }.at(line))
    };
    let commonest =
        |row: &&Row| (rows.iter().filter(|other| other.len() == row.len()).count(), row.len());
    let width = rows.iter().take(Size::MAX_SIDE).max_by_key(commonest).map_or(0, Vec::len);
    let uneven = rows.iter().position(|row| row.len() != width);
    let is_grid = rows.len() > 1 && width > 1;
    let counted = |size: Size, line| match size.cells() == cells {
        true => Ok(size),
        false => Err(ReadErrorKind::WrongCount {
            size,
            found: cells,
            missing: missing(numbers, size.cells()),
        }
        .at(line)),
    };
    let side = (cells + cells.isqrt()).isqrt().max(2);
    match (uneven, size) {
        (None, _) if is_grid => match (sized(width, rows.len()), size) {
            (_, Some(given)) if may_wrap && width.is_multiple_of(given.width()) => {
                counted(given, line)
            }
            (Ok(found), Some(given)) if found != given => {
                Err(ReadErrorKind::OtherShape { found, given }.at(line))
            }
            (Err(_), _) if may_wrap && side * side == cells => sized(side, side),
            (found, _) => found,
        },
        (Some(row), _)
            if is_grid && !(may_wrap && size.map_or(side * side, Size::cells) == cells) =>
        {
            let line = rows[row].first().map_or(line, |token| token.line);
            counted(size.map_or_else(|| sized(width, rows.len()), Ok)?, line)?;
            Err(ReadErrorKind::UnevenRow { row: row + 1, found: rows[row].len(), expected: width }
                .at(line))
        }
        (_, Some(size)) => counted(size, line),
        (_, None) => {
            let shapes = (1..=Size::MAX_SIDE).rev().filter(|&width| cells.is_multiple_of(width));
            let sizes: Vec<_> =
                shapes.filter_map(|width| Size::new(width, cells / width).ok()).collect();
            if side * side != cells && !sizes.is_empty() && missing(numbers, cells).is_empty() {
                return Err(ReadErrorKind::NoShape { cells, sizes }.at(line));
            }
            counted(sized(side, side)?, line)
        }
    }
}

fn missing(numbers: &[u32], cells: usize) -> Vec<Tile> {
    let first = Tile::from(numbers.contains(&(cells as u32)));
    (first..cells as Tile).filter(|&tile| !numbers.contains(&tile.into())).collect()
}
