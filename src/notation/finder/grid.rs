//! Reads one grid, whose rows are on lines of their own, and removes what is drawn around it:
//! bullets, frames, and the numbers of its rows and columns.

use super::columns;
use super::row::GridRow;
use crate::notation::plain::groups::Delimiter;
use crate::notation::plain::rows::{self, Parsed, Spelling};
use crate::notation::plain::token::{Kind, Token, cells};
use crate::notation::{Doubt, ReadError, ReadErrorKind};

/// Parses a grid as a board. If the rows as written do not give a board without doubt, tries them
/// as a wrapped flat list, and then without their row numbers and column headings.
pub fn parse(
    mut grid: Vec<GridRow>,
    delimiter: Delimiter,
    spelling: Spelling,
) -> Result<Parsed, ReadError> {
    remove_bullets(&mut grid);
    let plain = parse_rows(grid.clone(), delimiter, spelling);
    if rows::is_sure(&plain) {
        return plain;
    }
    if let Some(list) = wrapped_list(&grid) {
        let unwrapped = rows::parse(vec![list], spelling);
        if rows::is_sure(&unwrapped) {
            return unwrapped;
        }
    }

    let mut found: Option<Parsed> = None;
    let mut fallback = plain;
    for (without_top, without_bottom) in
        [(false, false), (true, false), (false, true), (true, true)]
    {
        let Some((inner, has_row_numbers)) = without_headings(&grid, without_top, without_bottom)
        else {
            continue;
        };
        let is_plainly_numbered = has_row_numbers && inner.len() > 2;
        match (parse_rows(inner, delimiter, spelling), &found) {
            (Ok(parsed), None) if parsed.doubt.is_none() => found = Some(parsed),
            (Ok(parsed), Some(other)) if parsed.doubt.is_none() && parsed.board != other.board => {
                let (first, second) = (other.board.to_string(), parsed.board.to_string());
                return Err(ReadErrorKind::TwoReadings { first, second }.at(grid[0].cells[0].line));
            }
            (result, _) if is_plainly_numbered && fallback.is_err() => fallback = result,
            _ => {}
        }
    }
    found.map_or(fallback, Ok)
}

/// Parses the rows as a board, after completing any short row with a neighbouring word (a mistyped
/// tile) or with a hole in the columns (the blank).
fn parse_rows(
    mut grid: Vec<GridRow>,
    delimiter: Delimiter,
    spelling: Spelling,
) -> Result<Parsed, ReadError> {
    let width = grid.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut hole_is_unclear = false;
    if grid.iter().any(|row| row.cells.len() < width) {
        for row in grid.iter_mut().filter(|row| row.cells.len() + 1 == width) {
            if let Some(word) = row.word {
                let place = if word.column < row.cells[0].column { 0 } else { row.cells.len() };
                row.cells.insert(place, Token { kind: Kind::Unknown, ..word });
            }
        }
        if delimiter == ' ' && !columns::fill_holes(&mut grid) {
            hole_is_unclear = columns::last_row_has_a_gap(&grid);
        }
    }
    let height = grid.len();
    let mut parsed = rows::parse(grid.into_iter().map(|row| row.cells).collect(), spelling)?;
    if hole_is_unclear {
        parsed.doubt.get_or_insert(Doubt::ShortRow { row: height });
    }
    Ok(parsed)
}

/// Removes a mark that begins or ends every row, such as a bullet or a frame of stars.
fn remove_bullets(grid: &mut [GridRow]) {
    let is_same_mark = |cell: Option<&Token>, mark: Option<&Token>| match (cell, mark) {
        (Some(cell), Some(mark)) => cell.kind == Kind::Blank && cell.text == mark.text,
        _ => false,
    };
    if grid.len() < 2 {
        return;
    }
    if grid
        .iter()
        .all(|row| row.cells.len() > 1 && is_same_mark(row.cells.first(), grid[0].cells.first()))
    {
        for row in grid.iter_mut() {
            row.cells.remove(0);
        }
    }
    if grid
        .iter()
        .all(|row| row.cells.len() > 1 && is_same_mark(row.cells.last(), grid[0].cells.last()))
    {
        for row in grid.iter_mut() {
            row.end = row.cells.pop().map_or(row.end, |frame| frame.column);
        }
    }
}

/// Returns the cells as one list, if the lines are a long flat list that was wrapped.
///
/// The first line must have at least 8 cells. Rows of equal length are taken for a grid instead,
/// even if one row has lost or gained a cell.
fn wrapped_list<'a>(grid: &[GridRow<'a>]) -> Option<Vec<Token<'a>>> {
    let lines: Vec<Vec<Token>> =
        grid.iter().map(|row| cells(&row.cells).copied().collect()).collect();
    let width = rows::commonest_length(&lines);
    let unevenness: usize = lines.iter().map(|line| line.len().abs_diff(width)).sum();
    (lines.first()?.len() >= 8 && unevenness > 1).then(|| lines.concat())
}

/// Removes the column headings in the `top` or `bottom` row, and the row numbers if there are any.
/// Returns the remaining rows, and whether there were row numbers. Returns `None` if the rows to be
/// removed are not headings, or if there is nothing to remove.
fn without_headings<'a>(
    grid: &[GridRow<'a>],
    top: bool,
    bottom: bool,
) -> Option<(Vec<GridRow<'a>>, bool)> {
    let (above, rest) = grid.split_at_checked(usize::from(top))?;
    let (inner, below) = rest.split_at_checked(rest.len().checked_sub(usize::from(bottom))?)?;
    if inner.len() < 2 {
        return None;
    }
    let mut inner = inner.to_vec();
    let first_cells = inner.iter().filter_map(|row| cells(&row.cells).next());
    let has_row_numbers =
        counts_up(first_cells) && inner.iter().all(|row| cells(&row.cells).count() > 1);
    if has_row_numbers {
        for row in &mut inner {
            let number = row.cells.iter().position(Token::is_cell)?;
            row.cells.drain(..=number);
        }
    }

    let width = inner.iter().map(|row| cells(&row.cells).count()).max()?;
    let is_ruler =
        |row: &GridRow| counts_up(cells(&row.cells)) && cells(&row.cells).count() == width;
    let is_ruler_or_size = |row: &GridRow| {
        let sides: Vec<_> =
            cells(&row.cells).map(|cell| cell.number().unwrap_or(0) as usize).collect();
        is_ruler(row) || sides == [width, inner.len()] || sides == [inner.len(), width]
    };
    let are_headings = above.iter().all(is_ruler_or_size) && below.iter().all(is_ruler);
    (are_headings && (top || bottom || has_row_numbers)).then_some((inner, has_row_numbers))
}

/// Whether the cells are 0, 1, 2, …, or 1, 2, 3, …, or A, B, C, ….
pub fn counts_up<'t, 'a: 't>(cells: impl Iterator<Item = &'t Token<'a>>) -> bool {
    let mut previous: Option<Kind> = None;
    for cell in cells {
        let follows = match (previous, cell.kind) {
            (None, Kind::Number(0 | 1) | Kind::Letter(b'a')) => true,
            (Some(Kind::Number(before)), Kind::Number(number)) => number == before + 1,
            (Some(Kind::Letter(before)), Kind::Letter(letter)) => letter == before + 1,
            _ => false,
        };
        if !follows {
            return false;
        }
        previous = Some(cell.kind);
    }
    true
}
