//! Makes one pass over the lines, and decides which runs of cells are rows of boards.
//!
//! A run on a line of its own is a row. A run among words is usually a date, a count or a list of
//! moves, so it is kept only if it is long enough to be a board, or if it completes the rows next
//! to it. Rows on consecutive lines are collected into a [`stack`], and all other text into
//! phrases.

use super::analysed::{AnalysedLine, LineKind};
use super::phrase::{self, Phrase};
use super::row::Row;
use super::{Content, Item, Placed, list, stack};
use crate::notation::plain::rows::{Parsed, Spelling};
use crate::notation::plain::token::{Kind, Token, cells};
use crate::notation::{ReadErrorKind, Request, TOO_LONG};
use crate::puzzle::Size;

/// Returns the boards, headers and phrases of the lines, in no particular order.
pub(super) fn scan<'a>(
    lines: &'a [AnalysedLine<'a>],
    spelling: Spelling,
    size_hint: &mut Option<Size>,
    more_follows: bool,
) -> Vec<Placed<'a>> {
    let mut items = Vec::with_capacity(lines.len());
    let mut rows: Vec<Row> = Vec::new();
    let mut sides = phrase::Sides::default();
    // The empty lines and ruled lines since the last line of text.
    let mut empty_lines = 0;
    let mut rules = 0;

    for (index, line) in lines.iter().enumerate() {
        match line.kind {
            LineKind::Empty => empty_lines += 1,
            LineKind::Rule => rules += 1,
            _ => {}
        }
        if matches!(line.kind, LineKind::Empty | LineKind::Rule) {
            continue;
        }
        if !line.is_bare() || !line.comment.is_empty() || line.tokens.len() == 3 {
            *size_hint = sides.read(&line.tokens).or(sides.read(&line.comment)).or(*size_hint);
        }
        let spelling = Spelling { size_hint: *size_hint, ..spelling };

        let row = row_of(lines, index);
        let is_comment_between_rows = line.tokens.is_empty()
            && line.kind == LineKind::Text
            && !line.comment.iter().any(|token| token.kind == Kind::Word);
        let starts_a_board = row.is_some()
            && !line.is_bare()
            && phrase::names_a_role(&line.tokens)
            && !(index > 0 && has_same_words(line, &lines[index - 1]));
        if (row.is_none() && !is_comment_between_rows) || starts_a_board {
            stack::read(&std::mem::take(&mut rows), false, &mut items);
        }
        if let Some(run) = row {
            rows.push(Row::new(line, run, spelling, empty_lines, rules));
        }
        read_rest_of_line(line, row, spelling, empty_lines > 0, &mut items);
        empty_lines = 0;
        rules = 0;
    }
    stack::read(&rows, more_follows, &mut items);
    items
}

/// Adds everything on a line except its row: phrases, links, and boards among words. `row` is the
/// index of the run that has already gone into the stack, if any.
fn read_rest_of_line<'a>(
    line: &'a AnalysedLine<'a>,
    row: Option<usize>,
    spelling: Spelling,
    follows_empty_line: bool,
    items: &mut Vec<Placed<'a>>,
) {
    let at_start = |item| Placed { line: line.number, column: 0, item };
    if let Some(board) = &line.board {
        let content = Content::Board(Parsed { board: board.clone(), doubt: None });
        return items.push(at_start(Item::Board { last_line: line.number, content }));
    }
    match line.kind {
        LineKind::Answer => return items.push(at_start(Item::Answer)),
        LineKind::TooLong => {
            let content = Content::Damaged {
                error: TOO_LONG.at(line.number),
                numbers: Vec::new(),
                text: "…".into(),
            };
            return items.push(at_start(Item::Board { last_line: line.number, content }));
        }
        _ => {}
    }

    let mut text_start = 0;
    for (index, run) in line.runs.iter().enumerate() {
        let before = &line.tokens[text_start..run.start];
        if row == Some(index) || is_a_board_among_words(before, line.run(index), spelling) {
            add_text(before, true, follows_empty_line, items);
            if row != Some(index) {
                list::read_line(line.run(index), spelling, items);
            }
            text_start = run.end;
        }
    }
    add_text(&line.tokens[text_start..], false, follows_empty_line, items);
    if let Some(mark) = line.comment.first() {
        let phrase = Phrase { is_comment: true, ..Phrase::new(&line.comment[1..], false) };
        items.push(Placed { line: line.number, column: mark.column, item: Item::Phrase(phrase) });
    }
}

/// Adds the links, arrows and phrases in a part of a line that has no board.
fn add_text(
    tokens: &[Token],
    leads_to_cells: bool,
    follows_empty_line: bool,
    items: &mut Vec<Placed>,
) {
    for part in tokens.split_inclusive(|token| token.kind == Kind::Link) {
        let place = |token: &Token, item| Placed { line: token.line, column: token.column, item };
        let last = &part[part.len() - 1];
        if part.iter().any(|token| token.kind == Kind::Word) {
            let words = if last.kind == Kind::Link { &part[..part.len() - 1] } else { part };
            let phrase = Phrase::new(words, leads_to_cells || last.kind == Kind::Link);
            items.push(place(&part[0], Item::Phrase(Phrase { follows_empty_line, ..phrase })));
        }
        if last.kind == Kind::Link {
            items.push(place(last, Item::Board { last_line: last.line, content: read_link(last) }));
        } else if part.iter().all(|token| token.kind == Kind::Arrow) {
            items.push(place(last, Item::Arrow));
        }
    }
}

fn read_link(link: &Token) -> Content {
    let problem = match Request::from_link(link.text) {
        Ok(Some(request)) => return Content::Link(Box::new(request)),
        Ok(None) => ReadErrorKind::NoBoard,
        Err(cause) => cause.into(),
    };
    Content::Damaged { error: problem.at(link.line), numbers: Vec::new(), text: "…".into() }
}

/// Returns the index of the line's run that is a row of a grid, or `None` if no run is.
fn row_of(lines: &[AnalysedLine], index: usize) -> Option<usize> {
    let line = &lines[index];
    if line.is_bare() {
        return (!is_square_size(&line.tokens)).then_some(0);
    }
    let run = only_long_run(line)?;
    let (before, tokens) = (&line.tokens[..line.runs[run].start], line.run(run));
    if phrase::names_moves(before) && !cells(tokens).any(Token::is_blank) {
        return None;
    }
    // Neighbouring lines with the same words are rows, as in `Row 1: 4 1 3`, `Row 2: 7 0 6`.
    let is_like = |other: &AnalysedLine| {
        let other_run = only_long_run(other).map(|run| other.run(run));
        has_same_words(line, other)
            && other_run.is_some_and(|other| {
                are_tiles(other) && cells(other).count() + cells(tokens).count() > 3
            })
    };
    let (above, below) = (&lines[..index], &lines[index + 1..]);
    let is_row = (are_tiles(tokens)
        && (above.last().is_some_and(is_like) || below.first().is_some_and(is_like)))
        || completes(tokens, above.iter().rev())
        || completes(tokens, below.iter());
    is_row.then_some(run)
}

/// Whether the line is a size such as `3 x 3`. It cannot be a row, because 3 would appear twice.
fn is_square_size(tokens: &[Token]) -> bool {
    matches!(tokens, [a, x, b] if x.kind == Kind::Letter(b'x') && a.kind == b.kind)
}

/// Returns the index of the line's run of two or more cells, if it has exactly one.
fn only_long_run(line: &AnalysedLine) -> Option<usize> {
    let mut long = (0..line.runs.len()).filter(|&run| cells(line.run(run)).count() > 1);
    long.next().filter(|_| long.next().is_none())
}

/// Whether the cells could be a row of tiles: the first nine are small, and the first two differ.
fn are_tiles(tokens: &[Token]) -> bool {
    let is_small = |cell: &Token| cell.kind != Kind::Unknown && cell.number().unwrap_or(0) < 1024;
    let mut first_cells = cells(tokens).map(|cell| cell.kind);
    cells(tokens).take(9).all(is_small) && first_cells.next() != first_cells.next()
}

/// Whether two lines have the same words around their cells, ignoring neutral words.
fn has_same_words(a: &AnalysedLine, b: &AnalysedLine) -> bool {
    !b.is_bare() && phrase::words(&a.tokens) == phrase::words(&b.tokens)
}

/// Whether a run among words is a row of the grid on the neighbouring lines, which have no words.
///
/// The run must be about as wide as those lines, and most of its cells must be tiles that they
/// lack. This accepts `My puzzle is 4 1 3`. It rejects a title such as `Week 3, 4`, whose numbers
/// are already in the grid.
fn completes<'a>(run: &[Token], neighbours: impl Iterator<Item = &'a AnalysedLine<'a>>) -> bool {
    let tile = |cell: &Token| if cell.is_blank() { Kind::Number(0) } else { cell.kind };
    let count = cells(run).count();
    let mut tiles: Vec<Kind> = Vec::new();
    for line in neighbours.take_while(|line| line.is_bare()).take(Size::MAX_SIDE) {
        let width = cells(&line.tokens).count();
        let repeated = || cells(&line.tokens).filter(|cell| tiles.contains(&tile(cell))).count();
        if width > Size::MAX_SIDE || width.abs_diff(count) > 1 || 2 * repeated() > width {
            break;
        }
        tiles.extend(cells(&line.tokens).map(tile));
    }
    // Allow tile numbers for this row, and for two more rows that are not seen yet.
    let highest = (tiles.len() + 3 * count) as u32;
    let is_lacking = |cell: &&Token| {
        cell.kind != Kind::Unknown
            && cell.number().unwrap_or(0) <= highest
            && !tiles.contains(&tile(cell))
    };
    tiles.len() > 1 && 2 * cells(run).filter(is_lacking).count() > count
}

/// Whether a run among words is meant as a whole board, even if it has a mistake in it.
fn is_a_board_among_words(before: &[Token], run: &[Token], spelling: Spelling) -> bool {
    let count = cells(run).count();
    if phrase::names_moves(before) && !cells(run).any(Token::is_blank) {
        return false;
    }
    if cells(run).any(|cell| cell.kind == Kind::Packed && cell.text.len() >= 8) {
        return true;
    }
    if count < 6 {
        // Short lists are common in sentences and code, so only a 2x2 with a blank counts.
        let has_rows = run.iter().any(|token| token.is_separator("/"));
        let has_blank = cells(run).any(Token::is_blank);
        return count == 4 && (has_rows || (has_blank && list::holds_a_board(run, spelling)));
    }
    let is_small = |cell: &&Token| {
        cell.kind != Kind::Unknown && cell.number().unwrap_or(0) as usize <= 2 * count
    };
    3 * cells(run).filter(is_small).count() >= 2 * count
}
