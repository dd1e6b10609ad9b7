//! Turns rows of cells into a board: finds its shape, gives each cell its number, and checks that
//! the numbers are a permutation.

use super::token::{Kind, Token};
use crate::notation::{Doubt, ReadError, ReadErrorKind, excerpt};
use crate::puzzle::{Board, BoardError, Size, absent_tiles};

/// Among numbers, these letters stand for the blank: x, blank, empty, the letter O, and space.
const BLANK_LETTERS: &[u8] = b"xbeos";

/// What is known about how a board is written, before its cells are parsed.
#[derive(Clone, Copy, Default)]
pub struct Spelling<'a> {
    /// The size that the board must have.
    pub size: Option<Size>,
    /// A size that the surrounding text mentions. It is used only for a flat list with exactly that
    /// many cells.
    pub size_hint: Option<Size>,
    /// The token that the user has named as the blank.
    pub blank: Option<&'a str>,
}

/// A parsed board. If there is a `doubt`, the board is only the likeliest reading.
#[derive(Clone, Debug)]
pub struct Parsed {
    pub board: Board,
    pub doubt: Option<Doubt>,
}

/// Whether a parse gave a board with no doubt about it.
pub fn is_sure(result: &Result<Parsed, ReadError>) -> bool {
    matches!(result, Ok(Parsed { doubt: None, .. }))
}

/// Reads one board. A single row is a flat list of all its cells.
pub fn parse(mut rows: Vec<Vec<Token>>, spelling: Spelling) -> Result<Parsed, ReadError> {
    let line = rows.iter().flatten().next().ok_or_else(|| ReadErrorKind::NoBoard.at(1))?.line;
    if let Some(wall) =
        rows.iter().flatten().find(|cell| cell.text == "=" && cell.kind == Kind::Unknown)
    {
        return Err(ReadErrorKind::Wall { text: wall.text.into() }.at(wall.line));
    }
    if let [list] = &mut rows[..] {
        return parse_list(std::mem::take(list), spelling, line);
    }
    remove_padding(&mut rows);
    let width = commonest_length(&rows);
    let size = Size::new(width, rows.len()).map_err(|cause| ReadErrorKind::from(cause).at(line))?;

    let mut shape_doubt = None;
    if let Some(uneven) = rows.iter().position(|row| row.len() != width) {
        let cells: usize = rows.iter().map(Vec::len).sum();
        let lacks_only_a_blank = cells + 1 == size.cells()
            && rows.iter().filter(|row| row.len() != width).count() == 1
            && !rows.iter().flatten().any(|cell| is_written_blank(cell, spelling));
        let Some(&last) = rows[uneven].last().filter(|_| lacks_only_a_blank) else {
            return Err(uneven_row(&rows, uneven, size, spelling));
        };
        rows[uneven].push(last.empty_cell());
        // A short last row is accepted, because people often leave out a final blank. Any other
        // short row is in doubt: its blank may have been a gap that a forum collapsed.
        if uneven + 1 < rows.len() {
            shape_doubt = Some(Doubt::ShortRow { row: uneven + 1 });
        }
    }
    if let Some(given) = spelling.size.filter(|&given| given != size) {
        return Err(ReadErrorKind::OtherShape { found: size, given }.at(line));
    }
    let parsed = fill(size, &rows.concat(), spelling)?;
    Ok(Parsed { doubt: shape_doubt.or(parsed.doubt), ..parsed })
}

/// The length that most rows have. Of two equally common lengths, it is the longer.
pub fn commonest_length<T>(rows: &[Vec<T>]) -> usize {
    let sample = &rows[..rows.len().min(2 * Size::MAX_SIDE)];
    let frequency = |length: usize| sample.iter().filter(|row| row.len() == length).count();
    sample.iter().map(Vec::len).max_by_key(|&length| (frequency(length), length)).unwrap_or(0)
}

fn is_empty(cell: &Token) -> bool {
    cell.kind == Kind::Empty
}

fn is_written_blank(cell: &Token, spelling: Spelling) -> bool {
    matches!(cell.kind, Kind::Number(0) | Kind::Blank | Kind::Empty)
        || is_named_blank(cell, spelling)
}

fn is_named_blank(cell: &Token, spelling: Spelling) -> bool {
    spelling.blank.is_some_and(|blank| blank.eq_ignore_ascii_case(cell.text))
}

/// Removes the empty cells that come from frames, trailing commas and unused spreadsheet columns.
fn remove_padding(rows: &mut [Vec<Token>]) {
    if !rows.iter().flatten().any(is_empty) {
        return;
    }
    let written_length =
        |row: &[Token]| row.iter().rposition(|c| !is_empty(c)).map_or(0, |i| i + 1);
    let width = rows.iter().map(|row| written_length(row)).max().unwrap_or(0);
    // The full rows show how many empty cells end every row. Removing that many from a short row
    // too keeps its closing `|` from being taken for a blank.
    let full_rows = rows.iter().filter(|row| written_length(row) == width);
    let trailing = full_rows.map(|row| row.len() - width).min().unwrap_or(0);
    let mut is_used = vec![false; width];
    for row in rows.iter_mut() {
        let length = row.len().saturating_sub(trailing).max(written_length(row));
        row.truncate(length.min(width));
        for (column, cell) in row.iter().enumerate() {
            is_used[column] |= !is_empty(cell);
        }
    }
    for row in rows {
        let mut used = is_used.iter();
        row.retain(|_| used.next() == Some(&true));
    }
}

/// Makes the error for the row at index `uneven`, whose length differs from the others'.
fn uneven_row(rows: &[Vec<Token>], uneven: usize, size: Size, spelling: Spelling) -> ReadError {
    let cells = rows.concat();
    let missing = match numbers(&cells, spelling) {
        Ok((numbers, _)) => absent_tiles(size, &numbers),
        Err(error) => return error,
    };
    let line = rows[uneven].first().or(cells.first()).map_or(1, |cell| cell.line);
    let (found, expected) = (rows[uneven].len(), size.width());
    ReadErrorKind::UnevenRow { row: uneven + 1, found, expected, missing }.at(line)
}

/// Reads a flat list. An empty cell at either end is padding, unless the list has no other blank.
fn parse_list(mut cells: Vec<Token>, spelling: Spelling, line: usize) -> Result<Parsed, ReadError> {
    let first = cells.iter().position(|cell| !is_empty(cell)).unwrap_or(0);
    let end = cells.iter().rposition(|cell| !is_empty(cell)).map_or(0, |last| last + 1);
    let inner = &cells[first..end];
    let count = inner.len();
    let is_whole = spelling.size.map_or(count.isqrt().pow(2), Size::cells) == count;
    if is_whole || inner.iter().any(|cell| is_written_blank(cell, spelling)) {
        cells.truncate(end);
        cells.drain(..first);
    } else if first > 0 && end < cells.len() {
        let leading = parse_list(cells[first - 1..end].to_vec(), spelling, line)?;
        let trailing = parse_list(cells[first..=end].to_vec(), spelling, line)?;
        let (first, second) = (leading.board.to_string(), trailing.board.to_string());
        return Err(ReadErrorKind::TwoReadings { first, second }.at(line));
    } else {
        cells.truncate(end + 1);
        cells.drain(..first.saturating_sub(1));
    }
    let size = list_shape(&cells, spelling).map_err(|kind| kind.at(line))?;
    fill(size, &cells, spelling)
}

/// Returns the size of a flat list: the given size, or else the nearest square. Fails if the list
/// is a valid board that fits only non-square shapes, because its width is then unknown.
fn list_shape(cells: &[Token], spelling: Spelling) -> Result<Size, ReadErrorKind> {
    let count = cells.len();
    if let Some(size) = spelling.size.or(spelling.size_hint.filter(|size| size.cells() == count)) {
        return Ok(size);
    }
    let side = (count + count.isqrt()).isqrt().max(Size::MIN_SIDE);
    if side * side != count && is_permutation(cells, spelling) {
        let shapes = (1..=Size::MAX_SIDE).rev().filter_map(|w| Size::new(w, count / w).ok());
        let sizes: Vec<Size> = shapes.filter(|size| size.cells() == count).collect();
        if !sizes.is_empty() {
            return Err(ReadErrorKind::NoShape { cells: count, sizes });
        }
    }
    Ok(Size::new(side, side)?)
}

/// Whether the cells hold a blank and each tile once.
fn is_permutation(cells: &[Token], spelling: Spelling) -> bool {
    let Ok((numbers, _)) = numbers(cells, spelling) else { return false };
    let mut is_seen = vec![false; numbers.len()];
    for number in numbers {
        let index = number as usize;
        if index >= is_seen.len() || is_seen[index] {
            return false;
        }
        is_seen[index] = true;
    }
    true
}

/// Makes a board of this size from the cells, in reading order.
fn fill(size: Size, cells: &[Token], spelling: Spelling) -> Result<Parsed, ReadError> {
    let line = cells.first().map_or(1, |cell| cell.line);
    let (mut numbers, mut doubt) = numbers(cells, spelling)?;
    let highest = size.cells() as u32;

    if let Some(cell) = numbers.iter().position(|&number| number == highest) {
        if !numbers.contains(&0) {
            numbers[cell] = 0;
            // With no 0, the highest number is taken for the blank. That is doubtful for a 2x2 or a
            // non-square board, which could be the first rows of a larger board.
            let is_safe = spelling.size.is_some() || (size.width() == size.height() && highest > 4);
            if !is_safe {
                doubt = Some(Doubt::HighestMayBeBlank { number: size.cells() });
            }
        } else if numbers.len() == size.cells()
            && let [missing] = absent_tiles(size, &numbers)[..]
        {
            return Err(ReadErrorKind::LeftOut { missing, highest: size.cells() }.at(line));
        }
    }

    let cause = match Board::from_numbers(size, &numbers) {
        Ok(board) => return Ok(Parsed { board, doubt }),
        Err(cause) => cause,
    };
    if let Some(Doubt::UnknownBlank { text }) = doubt {
        let cell = cells.iter().find(|cell| excerpt(cell.text) == text);
        return Err(ReadErrorKind::NotATile { text }.at(cell.map_or(line, |cell| cell.line)));
    }
    if let Some(parsed) = with_tiles_from_zero(size, cells, spelling) {
        return Ok(parsed);
    }
    let line = match cause {
        BoardError::TileOutOfRange { cell, .. } | BoardError::RepeatedTile { second: cell, .. } => {
            cells[cell].line
        }
        _ => line,
    };
    Err(ReadErrorKind::from(cause).at(line))
}

/// Parses a board that has both a 0 and a blank mark such as `-1`. The mark is taken for the blank
/// and the tiles are taken to count from 0, with a doubt.
fn with_tiles_from_zero(size: Size, cells: &[Token], spelling: Spelling) -> Option<Parsed> {
    let mark = cells.iter().find(|cell| cell.is_blank() && cell.number().is_none())?;
    let (numbers, _) = numbers(cells, Spelling { blank: Some(mark.text), ..spelling }).ok()?;
    let board = Board::from_numbers(size, &numbers).ok()?;
    Some(Parsed { board, doubt: Some(Doubt::TilesFromZero { text: excerpt(mark.text) }) })
}

/// Gives each cell its tile number, with 0 for the blank. If the board has no blank but has one
/// unknown cell, that cell is taken for the blank, with a doubt.
fn numbers(cells: &[Token], spelling: Spelling) -> Result<(Vec<u32>, Option<Doubt>), ReadError> {
    let letters = Letters::used_in(cells);
    let mut numbers = Vec::with_capacity(cells.len());
    let mut unknown: Option<&Token> = None;
    for cell in cells {
        let number = match cell.kind {
            _ if is_named_blank(cell, spelling) => Some(0),
            Kind::Number(number) => Some(number),
            Kind::Blank | Kind::Empty => Some(0),
            Kind::Letter(letter) => letters.value(letter),
            _ => None,
        };
        if number.is_none() {
            unknown.get_or_insert(cell);
        }
        numbers.push(number.unwrap_or(0));
    }

    let has_one_blank = numbers.iter().filter(|&&number| number == 0).count() == 1;
    if let Some(named) = cells.iter().find(|cell| is_named_blank(cell, spelling)) {
        renumber_round_blank(&mut numbers, cells, named.number(), spelling);
    } else if let Some(wall) = cells.iter().find(|c| c.text == "#" && !has_one_blank) {
        return Err(ReadErrorKind::Wall { text: wall.text.into() }.at(wall.line));
    }
    match unknown {
        None => Ok((numbers, None)),
        Some(cell) if has_one_blank => {
            Ok((numbers, Some(Doubt::UnknownBlank { text: excerpt(cell.text) })))
        }
        Some(cell) => Err(cell.not_a_tile()),
    }
}

/// Renumbers the tiles to run from 1 without a gap, when the user has named the blank. For example,
/// with the blank `24` or `-1`, the tiles 0 to 23 become 1 to 24.
fn renumber_round_blank(
    numbers: &mut [u32],
    cells: &[Token],
    blank: Option<u32>,
    spelling: Spelling,
) {
    let is_tile = |cell: &Token| cell.number().is_some() && !is_named_blank(cell, spelling);
    let starts_at_zero = cells.iter().any(|cell| is_tile(cell) && cell.number() == Some(0));
    for (number, cell) in numbers.iter_mut().zip(cells) {
        if is_tile(cell) {
            let is_above_blank = blank.is_some_and(|blank| blank > 0 && *number > blank);
            *number = number.saturating_add(u32::from(starts_at_zero)) - u32::from(is_above_blank);
        }
    }
}

/// What the letters on one board stand for.
struct Letters {
    /// The tile that `a` is: 1 on a board of letters, and 10 among hexadecimal digits. It is `None`
    /// on a board of numbers, where a letter can only be the blank.
    value_of_a: Option<u32>,
    highest: u32,
}

impl Letters {
    fn used_in(cells: &[Token]) -> Letters {
        let count = cells.len() as u32;
        let letters = cells.iter().filter(|cell| matches!(cell.kind, Kind::Letter(_))).count();
        match cells.iter().filter_map(Token::number).max() {
            None | Some(0) if letters > 1 => Letters { value_of_a: Some(1), highest: count },
            Some(..=9) if letters > 1 && count > 10 => {
                Letters { value_of_a: Some(10), highest: count - 1 }
            }
            _ => Letters { value_of_a: None, highest: 0 },
        }
    }

    fn value(&self, letter: u8) -> Option<u32> {
        match self.value_of_a.map(|a| a + u32::from(letter - b'a')) {
            Some(value) if value <= self.highest => Some(value),
            _ => BLANK_LETTERS.contains(&letter).then_some(0),
        }
    }
}
