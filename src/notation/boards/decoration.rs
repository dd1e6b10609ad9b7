//! The numbers beside a board that are no tiles. A reading that needs any other is refused.
//!
//! - Above: a count, a number, the sides, a size, or the numbers of the columns.
//! - Beside a grid: the numbers of the rows, bullets, the sides of a box, or a comment of numbers.
//! - Beside a flat list: a number before it, and figures after it if the first is too large for a tile.

use super::formats::{Row, Text};
use super::line::{Line, counts_up};
use super::token::{Kind, Token, tiles};
use crate::puzzle::Size;

const MOST_HEADINGS: usize = 3;

pub fn is_heading(line: &Line) -> bool {
    let is_short = |token: &Token| token.text.len() <= 5 || token.text.ends_with("000");
    line.counts_up() || (tiles(&line.tokens).count() <= 2 && tiles(&line.tokens).all(is_short))
}

/// The lines as they are, and then with more and more taken for decoration.
pub fn undecorated(lines: &[Line], size: Option<Size>) -> impl Iterator<Item = Text<'_>> {
    let headings =
        lines.iter().take(MOST_HEADINGS.min(lines.len() - 1)).take_while(|line| is_heading(line));
    let texts = (0..=headings.count())
        .map(|count| lines.split_at(count))
        .filter(|(above, below)| may_head(above, below));
    texts.map(move |(above, lines)| Text::new(above, lines, size)).flat_map(|text| {
        let trims = [without_index, without_margins, without_comments, without_figures];
        let plain = text.clone();
        let trimmed = trims.into_iter().filter_map(move |trim| {
            Some(Text { rows: trim(&text.rows)?, is_trimmed: true, ..text })
        });
        [plain].into_iter().chain(trimmed)
    })
}

/// A line that looks like the rows below must give their sides, and columns need rows to head.
fn may_head(above: &[Line], below: &[Line]) -> bool {
    let cells: usize = below.iter().map(|line| line.symbols.len()).sum();
    let may_head = |line: &Line| match line.symbols[..] {
        [Kind::Number(side)] if side.checked_pow(2) == Some(cells as u32) => true,
        [Kind::Number(a), Kind::Number(b)] if a.checked_mul(b) == Some(cells as u32) => true,
        _ if line.counts_up() => below.len() > 1,
        _ => {
            below.iter().any(|row| row.symbols.len() > tiles(&line.tokens).count())
                || line.tokens[0].kind == Kind::Packed
        }
    };
    above.iter().all(may_head)
}

fn without_index(rows: &[Row]) -> Option<Vec<Row>> {
    let firsts = rows.iter().filter_map(|row| tiles(row).next());
    let is_numbered = matches!(rows, [row] if row.len() > 6) || counts_up(firsts);
    let rest = |row: &Row| {
        Some(row[row.iter().position(Token::is_tile)? + 1..].to_vec())
            .filter(|rest| tiles(rest).next().is_some())
    };
    rows.iter().map(|row| rest(row).filter(|_| is_numbered)).collect()
}

fn without_margins(rows: &[Row]) -> Option<Vec<Row>> {
    let is_margin = |end: fn(&[Token]) -> Option<&Token>| {
        rows.len() > 1
            && rows
                .iter()
                .all(|row| row.len() > 2 && end(row).is_some_and(|token| token.kind == Kind::Blank))
    };
    let [left, right] = [<[Token]>::first, <[Token]>::last].map(is_margin).map(usize::from);
    (left + right > 0)
        .then(|| rows.iter().map(|row| row[left..row.len() - right].to_vec()).collect())
}

fn without_comments(rows: &[Row]) -> Option<Vec<Row>> {
    let before = |row: &Row| row.iter().take_while(|token| token.text != "#").cloned().collect();
    let kept: Vec<Row> =
        rows.iter().map(before).filter(|row: &Row| tiles(row).next().is_some()).collect();
    kept.iter()
        .flatten()
        .any(Token::is_blank)
        .then_some(kept)
        .filter(|_| rows.iter().flatten().any(|token| token.text == "#"))
}

fn without_figures(rows: &[Row]) -> Option<Vec<Row>> {
    let [row] = rows else { return None };
    if let Some(packed) = row.iter().find(|token| token.text.len() >= 9).filter(|_| row.len() <= 3)
    {
        return Some(vec![vec![packed.clone()]]);
    }
    let is_figure = |&n: &usize| row[n].number().is_some_and(|number| number as usize > row.len());
    let end = (row.len().saturating_sub(5).max(9)..row.len()).find(is_figure)?;
    Some(vec![row[usize::from(end.isqrt().pow(2) + 1 == end)..end].to_vec()])
}
