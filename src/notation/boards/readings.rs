//! The ways in which a group of lines may be meant. Those that give a permutation survive.

use std::borrow::Cow;

use super::check::{self, Shaping};
use super::lex::{Kind, Token, are_distinct, count_tiles};
use super::line::{Line, Row};
use super::{MAX_TILES, ReadError, ReadErrorKind};
use crate::puzzle::{Board, Size};

/// What is known from outside the lines.
#[derive(Clone, Default)]
pub struct Hints {
    /// The user's size.
    pub given: Option<Size>,
    /// A size on the line above.
    pub labelled: Option<Size>,
    /// Whether the board before began with its number, so that this one will too.
    pub numbered: bool,
}

pub fn read(lines: &[Line], hints: &mut Hints) -> Result<Board, ReadError> {
    let (Some(first), Some(last)) = (lines.first(), lines.last()) else {
        return Err(ReadErrorKind::NoBoard.at(1));
    };
    if let Some(word) = word_among(lines) {
        return Err(word.not_a_tile());
    }
    let rows: Cow<[Row]> = match lines {
        [line] => Cow::from(&line.rows),
        _ => lines.iter().flat_map(|line| line.rows.iter().cloned()).collect(),
    };
    // Half of all people name the height first, so a label yields to the rows.
    let is_upright = |size: &Size| (size.height(), size.width()) != (rows[0].len(), rows.len());
    let size = hints.given.or(first.size.or(hints.labelled).filter(is_upright));
    let shaping = Shaping { size, may_wrap: lines.iter().all(|line| line.rows.len() == 1) };
    let plain = with_blank_found(&rows, shaping);
    let is_doubtful = |error: &ReadError| {
        matches!(error.problem, ReadErrorKind::NoShape { .. } | ReadErrorKind::TwoReadings { .. })
    };
    let error = match plain {
        Ok(board) => return Ok(board),
        Err(error) if is_doubtful(&error) && !hints.numbered => return Err(error),
        Err(error) => error,
    };
    let trimmed = without_margins(&rows);
    let headless = without_heading(trimmed.as_deref().unwrap_or(&rows));
    if let Some(board) =
        trimmed.iter().chain(&headless).find_map(|rows| with_blank_found(rows, shaping).ok())
    {
        hints.numbered = true;
        return Ok(board);
    }
    let packed = with_blank_found(&unpacked(&rows), Shaping { may_wrap: false, ..shaping });
    let error = match packed {
        Ok(board) => return Ok(board),
        Err(error) if looks_packed(&rows) => error,
        Err(_) => error,
    };
    // A word at either end is decoration, unless the board is a cell short without it.
    let is_short = matches!(&error.problem, ReadErrorKind::WrongCount { size, found, .. } if *found < size.cells());
    let word = last.word_after.as_ref().or(first.word_before.as_ref()).filter(|_| is_short);
    Err(word.filter(|word| !word.text.ends_with('.')).map_or(error, |word| word.not_a_tile()))
}

/// A word between two lines' tiles, unless it labels every line, as `row1` and `row2` do.
fn word_among(lines: &[Line]) -> Option<&Token> {
    fn label(line: &Line) -> Option<&str> {
        let word = line.word_before.as_ref()?;
        Some(word.text.trim_end_matches(|symbol: char| symbol.is_ascii_digit()))
    }
    let are_labelled = lines.iter().all(|line| label(line) == label(&lines[0]));
    lines.windows(2).find_map(|pair| {
        pair[0].word_after.as_ref().or(pair[1].word_before.as_ref().filter(|_| !are_labelled))
    })
}

/// Whether there are several numbers, which count up from 0 or 1.
pub fn counts_up(numbers: impl Iterator<Item = Option<u32>> + Clone) -> bool {
    let counts_from = |first| (first..).zip(numbers.clone()).all(|(n, number)| number == Some(n));
    numbers.clone().nth(1).is_some() && (counts_from(0) || counts_from(1))
}

/// Whether the row could be the numbers of the columns, as pandas writes them.
pub fn is_header(row: &Row) -> bool {
    row[0].number() == Some(0) && counts_up(row.iter().map(Token::number))
}

/// Whether most tokens look packed, and there are too few to be the tiles of a large board.
fn looks_packed(rows: &[Row]) -> bool {
    let tiles = || rows.iter().flatten().filter(|token| token.is_tile());
    let packed = tiles().filter(|token| token.looks_packed()).count();
    let is_narrow = rows.len() == 1 || rows.iter().all(|row| row.len() <= 2);
    is_narrow && tiles().count() <= 10.min(2 * packed)
}

/// The blank may be written, be an empty cell, or be a hole in the columns.
fn with_blank_found(rows: &[Row], shaping: Shaping) -> Result<Board, ReadError> {
    let is_written = |token: &&Token| token.kind != Kind::Gap;
    if let [row] = rows
        && row.iter().all(Token::is_tile)
    {
        return check::board(rows, shaping);
    }
    let written: Vec<Row> =
        rows.iter().map(|row| row.iter().filter(is_written).cloned().collect()).collect();
    let plain = check::board(&written, shaping);
    let has_gaps = written.iter().zip(rows).any(|(written, row)| written.len() < row.len());
    let holed = || with_hole_filled(&written).and_then(|rows| check::board(&rows, shaping).ok());
    let mut boards = Vec::new();
    if has_gaps {
        let cuts = with_empty_cells(rows);
        boards.extend(cuts.iter().filter_map(|rows| check::board(rows, shaping).ok()));
    } else {
        boards.extend(holed().into_iter().chain(plain.clone()));
    }
    if boards.is_empty() && rows.iter().flatten().any(|token| token.text.starts_with('-')) {
        // The dashes were only padding.
        boards.extend(holed());
    }
    match &boards[..] {
        [] => plain,
        [first, rest @ ..] => match rest.iter().find(|other| *other != first) {
            None => Ok(first.clone()),
            Some(second) => Err(ReadErrorKind::TwoReadings {
                first: first.to_string(),
                second: second.to_string(),
            }
            .at(rows[0][0].line)),
        },
    }
}

/// The rows with one empty cell as the blank, once the empty columns at the sides are cut off.
fn with_empty_cells(rows: &[Row]) -> Vec<Vec<Row>> {
    let is_written = |token: &Token| token.kind != Kind::Gap;
    let left = rows.iter().filter_map(|row| row.iter().position(is_written)).min().unwrap_or(0);
    let right = rows
        .iter()
        .filter_map(|row| row.iter().rposition(is_written))
        .max()
        .map_or(0, |last| last + 1);
    if rows.len() * right.saturating_sub(left) > MAX_TILES {
        return Vec::new();
    }
    let cut = |left: usize, right: usize| -> Vec<Row> {
        let cell =
            |row: &Row, column| row.get(column).cloned().unwrap_or(Token::new("", row[0].line, 0));
        rows.iter().map(|row| (left..right).map(|column| cell(row, column)).collect()).collect()
    };
    let mut cuts = vec![cut(left, right)];
    // In a flat list, the empty cell may be the first or the last.
    if let [row] = rows {
        cuts.extend((left > 0).then(|| cut(left - 1, right)));
        cuts.extend((right < row.len()).then(|| cut(left, right + 1)));
    }
    cuts
}

/// The rows with a blank added to the one that is a cell short, where the columns show the place.
/// If they do not, only the very last cell may be left out.
fn with_hole_filled(rows: &[Row]) -> Option<Vec<Row>> {
    let full = rows.iter().max_by_key(|row| row.len())?;
    let short = rows.iter().position(|row| row.len() + 1 == full.len())?;
    let in_line =
        |a: &Token, b: &Token| a.column < b.column + b.width() && b.column < a.column + a.width();
    let others = || rows.iter().filter(|row| row.len() == full.len());
    let fits = |&hole: &usize| {
        let columns = (0..full.len()).filter(|&column| column != hole);
        columns
            .zip(&rows[short])
            .all(|(column, token)| others().all(|row| in_line(&row[column], token)))
    };
    let is_last = short + 1 == rows.len();
    let hole = (0..full.len()).rfind(fits).or(is_last.then_some(full.len() - 1))?;
    let mut rows = rows.to_vec();
    rows[short].insert(hole, Token::new("", full[0].line, 0));
    Some(rows)
}

/// A grid without the bullets or the sides of a box, or a flat list without the figures after it,
/// such as a length, of which the first must be too large for a tile.
fn without_margins(rows: &[Row]) -> Option<Vec<Row>> {
    if let [row] = rows {
        let is_figure = |token: &Token| token.number().is_some_and(|n| n as usize > row.len());
        let end = (row.len().saturating_sub(5).max(9)..row.len()).find(|&n| is_figure(&row[n]))?;
        return Some(vec![row[..end].to_vec()]);
    }
    let margin = |cell: fn(&Row) -> &Token| {
        usize::from(rows.iter().all(|row| row.len() > 2 && cell(row).kind == Kind::Blank))
    };
    let (left, right) = (margin(|row| &row[0]), margin(|row| &row[row.len() - 1]));
    (left + right > 0)
        .then(|| rows.iter().map(|row| row[left..row.len() - right].to_vec()).collect())
}

/// The rows without the number before a flat list, the size or the names of columns above a grid,
/// and the numbers of its rows.
fn without_heading(rows: &[Row]) -> Option<Vec<Row>> {
    let (first, rest) = rows.split_first()?;
    if rest.is_empty() {
        return (first.len() > 6 && first[0].is_tile()).then(|| vec![first[1..].to_vec()]);
    }
    let cells: usize = rest.iter().map(Vec::len).sum();
    let area = first.iter().try_fold(1, |area, token| token.number()?.checked_mul(area));
    let is_size = first.len() == 2 && area == Some(cells as u32);
    let is_lettered = first.iter().all(|token| matches!(token.kind, Kind::Letter(_) | Kind::Gap));
    let has_index = |rows: &[Row]| {
        rows.iter().all(|row| row.len() > 2) && counts_up(rows.iter().map(|row| row[0].number()))
    };
    let is_numbering = is_header(first) && !has_index(rows) && rest.len() >= first.len();
    let has_heading = is_size || is_lettered || is_numbering || count_tiles(first) == 1;
    let body = if has_heading { rest } else { rows };
    // A first column may count up by chance, but then its numbers appear nowhere else.
    let index = usize::from(has_index(body) && !are_distinct(body.iter().flatten()));
    Some(body.iter().map(|row| row[index..].to_vec()).collect())
}

/// Each character as a tile. On a single line, each token is then a row.
fn unpacked(rows: &[Row]) -> Vec<Row> {
    let unpack = |tokens: &[Token]| tokens.iter().flat_map(Token::unpacked).collect::<Row>();
    let rows: Vec<Row> = match rows {
        [row] => row.chunks(1).map(unpack).collect(),
        _ => rows.iter().map(|row| unpack(row)).collect(),
    };
    rows.into_iter().filter(|row| !row.is_empty()).collect()
}
