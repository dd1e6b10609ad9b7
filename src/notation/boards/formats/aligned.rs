//! A grid in which the blank is a hole, and the columns show its place. It may have any frame.
//!
//! A hole at the end of a row may be a gap that was closed up, unless a frame or spaces follow it,
//! so its place is then only assumed. The very last cell may be left out even without columns.

use super::{Candidate, Text};
use crate::notation::boards::token::Token;

pub fn read(text: &Text) -> Vec<Candidate> {
    let is_uneven = text.rows.iter().any(|row| row.len() != text.rows[0].len());
    let is_wanted = is_uneven && !text.rows.iter().flatten().any(Token::is_blank);
    Vec::from_iter(is_wanted.then(|| with_hole(text)).flatten())
}

fn with_hole(text: &Text) -> Option<Candidate> {
    let mut rows = text.written();
    let width = rows.iter().map(Vec::len).max()?;
    let short = rows.iter().position(|row| row.len() + 1 == width)?;
    let full = || rows.iter().filter(|row| row.len() == width);
    let in_line = |a: &Token, b: &Token| a.column < b.end() && b.column < a.end();
    let fits = |&hole: &usize| {
        let mut columns = (0..width).filter(|&column| column != hole).zip(&rows[short]);
        columns.all(|(column, token)| full().all(|row| in_line(&row[column], token)))
    };
    let shown = (0..width.min(64)).rfind(fits);
    let hole = shown.or((short + 1 == rows.len()).then_some(width - 1))?;
    let others = text.lines.iter().enumerate().filter(|(row, _)| *row != short);
    let is_padded =
        text.lines.get(short).map(|line| line.end) >= others.map(|(_, line)| line.end).min();
    let blank = Token::new("", rows[short].first()?.line, 0);
    rows[short].insert(hole, blank);
    Some(Candidate { rows, is_assumed: shown.is_none() || (hole + 1 == width && !is_padded) })
}
