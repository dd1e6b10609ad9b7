//! Rows of cells: `4,1,3;7,0,6;5,2,8`, CSV, Markdown and LaTeX. A single row is a flat list.
//!
//! An empty cell or a dash is the blank, or else padding. Empty columns at the sides are dropped.

use super::{Candidate, Text};
use crate::notation::boards::token::Token;

pub fn read(text: &Text) -> Vec<Candidate> {
    let (rows, mut candidates) = (&text.rows, vec![text.written().into()]);
    let (length, last) = (rows[0].len(), &rows[rows.len() - 1]);
    // A row that is a cell short does not show which. Only the last may lack a closing comma.
    let are_alike = rows[..rows.len() - 1].iter().all(|row| row.len() == length)
        && (last.len() == length || last.last().is_some_and(Token::is_tile));
    if are_alike && !rows.iter().flatten().all(Token::is_tile) {
        let left =
            rows.iter().filter_map(|row| row.iter().position(Token::is_tile)).min().unwrap_or(0);
        let right =
            rows.iter().filter_map(|row| row.iter().rposition(Token::is_tile)).max().unwrap_or(0);
        let mut spans = vec![left..=right];
        // In a flat list, the empty cell may be the first or the last.
        spans.extend(
            [left.wrapping_sub(1)..=right, left..=right + 1]
                .into_iter()
                .filter(|_| rows.len() == 1 && length > 5),
        );
        let cut = |span: std::ops::RangeInclusive<usize>| {
            rows.iter()
                .map(|row| row.get(span.clone()).map(<[_]>::to_vec))
                .collect::<Option<Vec<_>>>()
        };
        candidates.extend(spans.into_iter().filter_map(cut).map(Candidate::from));
    }
    candidates
}
