//! Uses the alignment of a grid's columns to find two things: a blank that is written only as a
//! hole, and the gutter (a wide gap) between boards that stand side by side. This text has both:
//!
//! ```text
//! 2 4 3      1 2 3
//! 1   5      4 5 6
//! 7 8 6      7 8
//! ```

use std::collections::BTreeMap;
use std::ops::Range;

use super::row::{GridRow, Row};
use crate::notation::plain::groups::{self, Delimiter};
use crate::notation::plain::token::{Kind, Token, cells};
use crate::puzzle::Size;

/// Puts an empty cell into each hole of a grid whose cells are separated by spaces. Returns false,
/// and changes nothing, if the cells do not line up in columns.
///
/// A hole at the end of a row counts only if a frame or trailing spaces extend over it. Otherwise
/// the row may have had its hole elsewhere, before a forum collapsed the repeated spaces.
pub fn fill_holes(grid: &mut [GridRow]) -> bool {
    let right = |cell: &Token| cell.end();
    let left = |cell: &Token| cell.column;
    let centre_rounded_down = |cell: &Token| (cell.column + cell.end()) / 2;
    let centre_rounded_up = |cell: &Token| (cell.column + cell.end()).div_ceil(2);
    let anchors: [&dyn Fn(&Token) -> usize; 4] =
        [&right, &left, &centre_rounded_down, &centre_rounded_up];

    let width = grid.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let full_rows = grid.iter().filter(|row| row.cells.len() == width);
    let full_end = full_rows.map(|row| row.end).min().unwrap_or(0);
    for anchor in anchors {
        let Some(columns) = aligned_columns(grid, anchor, width) else { continue };
        for row in grid.iter_mut() {
            let Some(&sample) = row.cells.first() else { continue };
            for (index, &column) in columns.iter().enumerate() {
                let is_hole = match row.cells.get(index) {
                    Some(cell) => anchor(cell) != column,
                    None => {
                        row.end >= full_end
                            && row.cells.last().is_some_and(|last| row.end >= last.end() + 2)
                    }
                };
                if is_hole && index <= row.cells.len() {
                    row.cells.insert(index, sample.empty_cell());
                }
            }
        }
        return true;
    }
    false
}

/// Returns the position of each column, if the cells form exactly `width` columns that do not
/// touch. `anchor` gives the point by which a cell is aligned: its left edge, right edge or centre.
fn aligned_columns(
    grid: &[GridRow],
    anchor: &dyn Fn(&Token) -> usize,
    width: usize,
) -> Option<Vec<usize>> {
    let mut spans: BTreeMap<usize, Range<usize>> = BTreeMap::new();
    for cell in grid.iter().flat_map(|row| &row.cells) {
        let span = spans.entry(anchor(cell)).or_insert(cell.column..cell.end());
        *span = span.start.min(cell.column)..span.end.max(cell.end());
    }
    let are_apart = spans.values().zip(spans.values().skip(1)).all(|(a, b)| a.end < b.start);
    (spans.len() == width && width <= Size::MAX_SIDE && are_apart)
        .then(|| spans.into_keys().collect())
}

/// Whether the last row of an unaligned grid is short and has more space in it than the other rows,
/// which suggests that its blank is there and not at its end.
pub fn last_row_has_a_gap(grid: &[GridRow]) -> bool {
    let Some((last, others)) = grid.split_last() else { return false };
    let widest_gap = |row: &GridRow| {
        row.cells.windows(2).map(|pair| pair[1].column.saturating_sub(pair[0].end())).max()
    };
    let indent = |row: &GridRow| row.cells.first().map(|cell| cell.column);
    others.iter().all(|row| last.cells.len() < row.cells.len())
        && (others.iter().all(|row| widest_gap(last) > widest_gap(row))
            || others.iter().all(|row| indent(last) > indent(row)))
}

/// Splits rows at their gutters, and returns the rows of each side-by-side board, from left to
/// right. Returns `None` if there is no gutter, or if a board would have an empty row.
pub fn cut_at_gutters<'a, 's>(rows: &[Row<'a, 's>]) -> Option<Vec<Vec<Row<'a, 's>>>> {
    let delimiter = groups::delimiter(rows.iter().map(|row| row.tokens));
    let cuts = cuts_at_empty_fields(rows, delimiter).or_else(|| cuts_at_wide_gaps(rows))?;
    let mut parts = vec![Vec::new(); cuts[0].len() + 1];
    for (row, cuts) in rows.iter().zip(&cuts) {
        let mut rest = row.tokens;
        for (index, part) in parts.iter_mut().enumerate() {
            let cut = cuts.get(index).copied();
            let (tokens, after) = rest
                .split_at(rest.partition_point(|token| cut.is_none_or(|cut| token.column < cut)));
            cells(tokens).next()?;
            let mut piece = *row;
            piece.tokens = tokens;
            piece.end = cut.unwrap_or(row.end);
            piece.word = None;
            part.push(piece);
            rest = after;
        }
    }
    Some(parts)
}

/// For each row, the columns at which to cut it: just inside each field of a table that is empty in
/// every row and has used fields on both sides.
fn cuts_at_empty_fields(rows: &[Row], delimiter: Delimiter) -> Option<Vec<Vec<usize>>> {
    let is_delimiter = |token: &Token| token.kind == Kind::Separator(delimiter);
    let mut is_used: Vec<bool> = Vec::new();
    for row in rows {
        for (index, field) in row.tokens.split(is_delimiter).enumerate() {
            is_used.resize(is_used.len().max(index + 1), false);
            is_used[index] |= cells(field).next().is_some();
        }
    }
    let last_used = is_used.iter().rposition(|&used| used)?;
    let gutters: Vec<usize> =
        (1..last_used).filter(|&field| is_used[field - 1] && !is_used[field]).collect();
    if gutters.is_empty() {
        return None;
    }
    let cuts_of = |row: &Row| {
        // Field `n` is ended by delimiter `n`.
        let delimiters: Vec<usize> =
            row.tokens.iter().filter(|t| is_delimiter(t)).map(|t| t.column).collect();
        gutters.iter().map(|&field| delimiters.get(field).copied()).collect()
    };
    rows.iter().map(cuts_of).collect()
}

/// For each row, the columns at which to cut it: in the gaps that run through all the rows and are
/// clearly wider than the gaps between cells.
fn cuts_at_wide_gaps(rows: &[Row]) -> Option<Vec<Vec<usize>>> {
    let mut spans: Vec<Range<usize>> =
        rows.iter().flat_map(|row| cells(row.tokens)).map(|c| c.column..c.end()).collect();
    spans.sort_by_key(|span| span.start);
    let mut gaps: Vec<Range<usize>> = Vec::new();
    let mut end = spans.first()?.end;
    for span in &spans {
        if span.start > end {
            gaps.push(end..span.start);
        }
        end = end.max(span.end);
    }
    let neighbours = rows.iter().flat_map(|row| cells(row.tokens).zip(cells(row.tokens).skip(1)));
    let narrowest = neighbours.map(|(a, b)| b.column.saturating_sub(a.end())).min()?;
    gaps.retain(|gap| gap.len() >= narrowest + 2);
    let cuts: Vec<usize> = gaps.iter().map(|gap| gap.start + gap.len() / 2).collect();
    (!cuts.is_empty()).then(|| vec![cuts; rows.len()])
}
