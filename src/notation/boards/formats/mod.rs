//! The ways in which people lay out a board. Each format is a function from a text to the rows that
//! it may mean, and knows nothing of the others, or of whether its rows are a permutation.

mod aligned;
mod bracketed;
mod delimited;
mod flat;
mod packed;
#[cfg(test)]
mod tests;

use super::lex::BRACKETS;
use super::line::Line;
use super::token::{Kind, Token, tiles};
use crate::puzzle::Size;

pub const FORMATS: [fn(&Text) -> Vec<Candidate>; 5] =
    [delimited::read, bracketed::read, aligned::read, flat::read, packed::read];

/// What may end a row within a line, the strongest first. The last two do so only if the rows come out alike.
const ROW_ENDS: [&str; 6] = [BRACKETS, "/", ";", "|", ",", "\t"];

/// Two of these with nothing between them hold an empty cell.
const CELL_ENDS: &str = ",\t;|&";

/// Tiles and gaps.
pub type Row = Vec<Token>;

/// The lines of one board.
#[derive(Clone)]
pub struct Text<'a> {
    pub headings: &'a [Line],
    pub lines: &'a [Line],
    pub rows: Vec<Row>,
    /// Whether decoration was cut from the rows' ends.
    pub is_trimmed: bool,
    /// The size that the user gave.
    pub size: Option<Size>,
}

/// One row stands for a flat list.
pub struct Candidate {
    pub rows: Vec<Row>,
    /// Whether the blank's place had to be assumed.
    pub is_assumed: bool,
}

impl From<Vec<Row>> for Candidate {
    fn from(rows: Vec<Row>) -> Candidate {
        Candidate { rows, is_assumed: false }
    }
}

impl<'a> Text<'a> {
    pub fn new(headings: &'a [Line], lines: &'a [Line], size: Option<Size>) -> Text<'a> {
        let rows = lines.iter().flat_map(|line| rows(&line.tokens)).collect();
        Text { headings, lines, rows, is_trimmed: false, size }
    }

    /// The rows without their gaps.
    fn written(&self) -> Vec<Row> {
        self.rows.iter().map(|row| tiles(row).cloned().collect()).collect()
    }
}

fn rows(tokens: &[Token]) -> Vec<Row> {
    let pieces = |ends: &'static str| {
        tokens.split(|token| token.is_one_of(ends)).filter(|piece| tiles(piece).next().is_some())
    };
    let ends_rows = |ends: &&'static str| {
        let lengths: Vec<_> = pieces(ends).map(|piece| tiles(piece).count()).collect();
        // One number set apart is no row, as in `1) 4 1 3` and `4|1|3, 7|0|6`.
        let has_aside = matches!(lengths[..], [1, (2..)] | [(3..), 1] | [1, .., 1]);
        let are_alike = lengths.iter().all(|length| *length == lengths[0])
            || ("/;".contains(ends) && pieces(ends).all(|piece| cells(piece).len() == 2));
        lengths.len() > 1
            && lengths.iter().any(|length| *length > 1)
            && (are_alike || !(has_aside || ROW_ENDS[4..].contains(ends)))
    };
    let present =
        ROW_ENDS.into_iter().filter(|ends| tokens.iter().any(|token| token.is_one_of(ends)));
    match present
        .into_iter()
        .find(ends_rows)
        .or((pieces("()[]{}/").count() == 1).then_some("()[]{}/"))
    {
        Some(ends) => pieces(ends).map(cells).collect(),
        None => vec![cells(tokens)],
    }
}

/// Drops the separators, and marks each empty cell between them.
fn cells(tokens: &[Token]) -> Row {
    let is_present = |end: &Kind| tokens.iter().any(|token| token.kind == *end);
    let end = CELL_ENDS.chars().map(Kind::Separator).find(is_present);
    let mut row = Row::new();
    for cell in tokens.split(|token| Some(token.kind) == end) {
        let length = row.len();
        row.extend(cell.iter().filter(|token| !matches!(token.kind, Kind::Separator(_))).cloned());
        row.extend((row.len() == length).then(|| Token::new("", tokens[0].line, 0)));
    }
    row
}
