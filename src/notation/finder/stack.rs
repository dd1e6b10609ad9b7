//! Parses a *stack*: rows of cells on consecutive lines, with no lines of words between them.
//!
//! A stack is first cut into *blocks*, at empty lines, at headers (a size or a count), and at lines
//! that are complete boards. Each block is then parsed as one grid, as several grids of one size,
//! as boards side by side, or as one flat list per line. The tiles of a board are all different,
//! which is what tells these layouts apart.

use super::row::{GridRow, Row};
use super::{Content, Header, Item, Placed, columns, grid, list};
use crate::notation::plain::groups::{self, Delimiter, Joint};
use crate::notation::plain::rows;
use crate::notation::plain::token::{Kind, Token, cells, quote};
use crate::puzzle::Size;

/// How many rows are sampled to classify a long block. Twice the height of the tallest board shows
/// two complete grids, and bounds the work on a long batch.
const SAMPLE: usize = 2 * Size::MAX_SIDE;

/// Parses a stack, and adds its boards and headers to `items`. If `more_follows`, the last board
/// may be incomplete.
pub(super) fn read<'a>(rows: &[Row<'a, '_>], more_follows: bool, items: &mut Vec<Placed<'a>>) {
    let mut start = 0;
    for index in 0..rows.len() {
        if list::is_closed_board(rows[index].tokens) {
            read_rows(&rows[start..index], false, items);
            list::read_line(rows[index].tokens, rows[index].spelling, items);
            start = index + 1;
        } else if index > start && is_break_above(&rows[start..], index - start) {
            read_rows(&rows[start..index], false, items);
            start = index;
        }
    }
    read_rows(&rows[start..], more_follows, items);
}

/// Whether the empty lines or ruled lines above `rows[index]` end a board.
///
/// They usually do. The exceptions are a double-spaced grid or a drawn box, where every row is set
/// apart; the rule under the first row of a Markdown table; and a stray empty line within a grid.
fn is_break_above(rows: &[Row], index: usize) -> bool {
    let is_set_apart = |row: &Row| row.empty_lines_above + row.rules_above > 0;
    let (above, row) = (&rows[index - 1], &rows[index]);
    let above_is_alone = index == 1 || is_set_apart(above);
    let row_is_alone = rows.get(index + 1).is_none_or(is_set_apart);
    match (row.empty_lines_above, row.rules_above) {
        (0, 0) => false,
        (0, 1) => !above_is_alone && !row_is_alone,
        (1, 0) => {
            let is_double_spaced =
                above_is_alone && row_is_alone && above.width().abs_diff(row.width()) <= 1;
            !is_double_spaced && !continues(&rows[..index], row)
        }
        _ => true,
    }
}

/// Whether a row is as wide as the rows above it and repeats none of their tiles.
fn continues(above: &[Row], row: &Row) -> bool {
    let is_new = |cell: &Token| {
        !above.iter().flat_map(|row| row.tokens).any(|other| other.kind == cell.kind)
    };
    above.len() < Size::MAX_SIDE
        && (2..=Size::MAX_SIDE).contains(&row.width())
        && above.iter().all(|other| other.width() == row.width())
        && cells(row.tokens).all(is_new)
}

/// Cuts rows into blocks at their headers, and reads each block.
fn read_rows<'a>(rows: &[Row<'a, '_>], more_follows: bool, items: &mut Vec<Placed<'a>>) {
    if rows.is_empty() {
        return;
    }
    let width = commonest_width(rows);
    if width == 1 && rows.len() >= 4 {
        return read_column(rows, items);
    }
    let has_blank = rows
        .iter()
        .take(SAMPLE)
        .any(|row| row.width() == width && cells(row.tokens).any(Token::is_blank));
    let is_only_headers =
        rows.iter().all(|row| header_of(row).is_some()) && (rows.len() == 1 || width == 1);

    let mut start = 0;
    let mut last_header = None;
    for (index, row) in rows.iter().enumerate() {
        let Some(header) = header_of(row) else { continue };
        // A header must be narrower than the rows. If it is only one cell narrower, it may be a row
        // with a hole for the blank. So accept it only if the grid has a blank elsewhere, or if it
        // is `3 3`. A header of two numbers above rows of three must also include a 3.
        let is_short_enough = match width.saturating_sub(header.numbers.len()) {
            0 => false,
            1 => match header.numbers[..] {
                [a, b] => (a == 3 || b == 3) && (has_blank || a == b),
                _ => has_blank,
            },
            _ => true,
        };
        let block = &rows[start..index];
        let starts_a_board = || {
            block.is_empty() || last_header.as_ref() == Some(&header) || ends_with_a_board(block)
        };
        if is_only_headers || (is_short_enough && starts_a_board()) {
            read_block(block, false, items);
            items.push(Placed { line: row.line(), column: 0, item: Item::Header(header.clone()) });
            last_header = Some(header);
            start = index + 1;
        }
    }
    read_block(&rows[start..], more_follows, items);
}

/// Returns the row width that accounts for the most cells. Weighting by cells keeps short header
/// lines from outvoting the rows.
fn commonest_width(rows: &[Row]) -> usize {
    let widths: Vec<usize> = rows.iter().take(SAMPLE).map(Row::width).collect();
    let cells_in_rows_of = |width: usize| width * widths.iter().filter(|&&w| w == width).count();
    widths.iter().copied().max_by_key(|&width| (cells_in_rows_of(width), width)).unwrap_or(0)
}

/// Returns the row's numbers, if it is one or two numbers and nothing else.
fn header_of(row: &Row) -> Option<Header> {
    if row.tokens.len() > 8 || row.width() > 2 || row.word.is_some() {
        return None;
    }
    // Also accept counts of five or more digits, and the -1 that some courses write for the blank's
    // position in the goal.
    let number =
        |cell: &Token| cell.number().or_else(|| Some(cell.text.parse::<i32>().ok()? as u32));
    let numbers = cells(row.tokens).map(number).collect::<Option<_>>()?;
    Some(Header { numbers, text: quote(row.tokens) })
}

/// Whether the rows end with a whole board, so that a header may follow them.
fn ends_with_a_board(rows: &[Row]) -> bool {
    let last = &rows[rows.len() - 1];
    rows.len() > SAMPLE
        || list::holds_a_board(last.tokens, last.spelling)
        || read_grids(rows, false).is_some()
}

/// Parses a board that is written as one tile per line. The first line may give the board's side.
fn read_column<'a>(rows: &[Row<'a, '_>], items: &mut Vec<Placed<'a>>) {
    let mut list: Vec<Token> = rows.iter().flat_map(|row| cells(row.tokens)).copied().collect();
    if list[0].number().is_some_and(|side| (side as usize).saturating_pow(2) == list.len() - 1) {
        list.remove(0);
    }
    let content = Content::new(rows::parse(vec![list.clone()], rows[0].spelling), &list);
    items.push(place_board(rows, content));
}

/// Tries each layout of a block in turn, and adds the boards of the first that fits.
fn read_block<'a>(rows: &[Row<'a, '_>], more_follows: bool, items: &mut Vec<Placed<'a>>) {
    let sample = &rows[..rows.len().min(16)];
    let lists = sample.iter().filter(|row| list::holds_a_board(row.tokens, row.spelling)).count();
    if rows.len() > 1 && 2 * lists <= sample.len() {
        if let Some(boards) = read_grids(rows, more_follows) {
            return items.extend(boards);
        }
        if let Some(boards) = read_side_by_side(rows) {
            return items.extend(boards);
        }
        // If some lines are whole boards and the numbers on the others are in the same range, each
        // line is a board. In one wide grid, the other rows would have higher numbers.
        let are_lists = lists > 0 && fits_boards_of(rows, commonest_width(rows));
        if !are_lists {
            return items.extend(
                read_board_above_its_moves(rows).unwrap_or_else(|| vec![read_one_grid(rows)]),
            );
        }
    }
    for row in rows {
        list::read_line(row.tokens, row.spelling, items);
    }
}

/// Parses a block as one grid, or as several grids of equal height with nothing between them.
/// Returns `None` unless at least half of the sampled grids are valid boards.
fn read_grids<'a>(rows: &[Row<'a, '_>], more_follows: bool) -> Option<Vec<Placed<'a>>> {
    let is_good = |placed: &Placed| match &placed.item {
        Item::Board { content: Content::Board(parsed), .. } => parsed.doubt.is_none(),
        _ => false,
    };
    if rows.len() <= SAMPLE {
        let whole = read_one_grid(rows);
        if is_good(&whole) {
            return Some(vec![whole]);
        }
    }
    let width = commonest_width(rows);
    for height in 2..=(rows.len() / 2).min(Size::MAX_SIDE + 1) {
        // The height must divide the number of rows. If a row were missing, every later board would
        // be cut in the wrong place.
        if !(rows.len().is_multiple_of(height) || more_follows)
            || !fits_boards_of(rows, width * height)
        {
            continue;
        }
        let sample = rows.chunks(height).take(16);
        let good = sample.clone().filter(|grid| is_good(&read_one_grid(grid))).count();
        if 2 * good >= sample.count() {
            return Some(rows.chunks(height).map(read_one_grid).collect());
        }
    }
    None
}

/// Parses a square board followed by one extra line of its tile numbers, which may be its moves.
/// The extra line is reported as a header, so it ends up as numbers that belong to no board.
fn read_board_above_its_moves<'a>(rows: &[Row<'a, '_>]) -> Option<Vec<Placed<'a>>> {
    let (last, above) = rows.split_last()?;
    let side = above.len();
    let is_tile = |number: &u32| (1..side * side).contains(&(*number as usize));
    let numbers = cells(last.tokens)
        .map(|cell| cell.number().filter(is_tile))
        .collect::<Option<Vec<u32>>>()?;
    let mut items =
        read_grids(above, false).filter(|_| side > 2 && side == commonest_width(above))?;
    items.push(Placed {
        line: last.line(),
        column: 0,
        item: Item::Header(Header { numbers, text: quote(last.tokens) }),
    });
    Some(items)
}

/// Whether at least seven eighths of the cells are small enough for a board of `board_cells` cells.
fn fits_boards_of(rows: &[Row], board_cells: usize) -> bool {
    let all = rows.iter().take(SAMPLE).flat_map(|row| cells(row.tokens));
    let too_large = all.clone().filter(|cell| cell.number().unwrap_or(0) as usize > board_cells);
    8 * too_large.count() <= all.count()
}

fn read_one_grid<'a>(rows: &[Row<'a, '_>]) -> Placed<'a> {
    let delimiter = groups::delimiter(rows.iter().map(|row| row.tokens));
    let grid: Vec<GridRow> = rows.iter().flat_map(|row| grid_rows(row, delimiter)).collect();
    let all_cells: Vec<Token> = grid.iter().flat_map(|row| &row.cells).copied().collect();
    let content = Content::new(grid::parse(grid, delimiter, rows[0].spelling), &all_cells);
    place_board(rows, content)
}

/// Returns the rows of the board that are on one line. There are several if a nested list is
/// wrapped, as in `[[1, 2, 3], [4, 5, 0],` over `[7, 8, 6]]`.
pub(super) fn grid_rows<'a>(row: &Row<'a, '_>, delimiter: Delimiter) -> Vec<GridRow<'a>> {
    let last_cell = row.tokens.iter().rposition(Token::is_cell).unwrap_or(0);
    let end = row.tokens.get(last_cell + 1).map_or(row.end, |frame| frame.column);
    let grid_row = |cells| GridRow { cells, end, word: row.word.copied() };
    let groups = groups::split(row.tokens, delimiter);
    let is_nested = groups.iter().all(|group| group.written() > 1)
        && groups
            .iter()
            .skip(1)
            .all(|group| matches!(group.joint, Joint::Brackets(_) | Joint::Separator('/')));
    if is_nested {
        return groups.into_iter().map(|group| grid_row(group.cells)).collect();
    }
    vec![grid_row(groups.into_iter().flat_map(|group| group.cells).collect())]
}

/// Parses a block as boards that stand side by side. Returns `None` unless at least one is valid.
fn read_side_by_side<'a>(rows: &[Row<'a, '_>]) -> Option<Vec<Placed<'a>>> {
    if rows.len() > SAMPLE {
        return None;
    }
    let parts = columns::cut_at_gutters(rows)?;
    let has_arrow = rows.iter().flat_map(|row| row.tokens).any(|token| token.kind == Kind::Arrow);
    let mut items = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let mut board = read_one_grid(part);
        // Assign artificial columns, so that sorting by position orders the boards from left to
        // right and leaves room for an arrow between each pair.
        board.column = rows[0].tokens[0].column + 2 * index;
        if has_arrow && index > 0 {
            items.push(Placed { line: board.line, column: board.column - 1, item: Item::Arrow });
        }
        items.push(board);
    }
    let is_good =
        |placed: &Placed| matches!(placed.item, Item::Board { content: Content::Board(_), .. });
    items.iter().any(is_good).then_some(items)
}

fn place_board<'a>(rows: &[Row], content: Content) -> Placed<'a> {
    let item = Item::Board { last_line: rows[rows.len() - 1].line(), content };
    Placed { line: rows[0].line(), column: rows[0].tokens[0].column, item }
}
