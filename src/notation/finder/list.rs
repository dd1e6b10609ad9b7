//! Parses boards that are written on one line, and skips the ids and figures beside them. A
//! *figure* is a statistic after the tiles, such as a solution's length or a count of nodes.
//!
//! In a table row such as `12  5 1 7 3 9 2 11 4 13 6 15 8 0 10 14 12  41 57`, only their position
//! tells the id (`12`) and the figures (`41 57`) from the tiles. So one [`ListLayout`] is chosen
//! for the whole input, and a line that does not fit that layout is an error.

use super::{Content, Item, Placed, grid};
use crate::notation::plain::groups::{self, Group, Joint};
use crate::notation::plain::packed;
use crate::notation::plain::rows::{self, Parsed, Spelling};
use crate::notation::plain::token::{Kind, Token, cells};
use crate::notation::{Doubt, ReadError, ReadErrorKind};
use crate::puzzle::Size;

/// The length of a flat 3x3 list. A shorter list beside other numbers is too likely to be a
/// fragment of something else.
const SHORTEST_LIST: usize = 9;

/// The most figures allowed after a flat list. If six were allowed, a 4x4 list that had lost a tile
/// (15 numbers) could be mistaken for a 3x3 list with six figures.
const MOST_FIGURES: usize = 5;

/// Whether the run's own punctuation shows that it is a complete board: it has rows between slashes
/// or in nested brackets, or it is packed. Such a run is never one row of a larger grid.
pub fn is_closed_board(run: &[Token]) -> bool {
    let Some(first) = run.iter().position(Token::is_cell) else { return false };
    let last = run.iter().rposition(Token::is_cell).unwrap_or(first);
    let inner = &run[first..last];
    let slashes = inner.iter().filter(|token| token.is_separator("/")).count();
    let opened = run[..first].iter().filter(|token| token.is_separator("([{")).count();
    let closed = run[last..].iter().filter(|token| token.is_separator(")]}")).count();
    let has_rows = (slashes > 0 && 2 * slashes < cells(run).count())
        || (opened > 1 && closed > 1 && inner.iter().any(|token| token.is_separator(")]}")));
    has_rows || is_packed_run(run)
}

/// Whether the run has a packed board, such as `413706528`. If the run also has enough other cells
/// for a flat list, the long number is taken for a figure instead.
fn is_packed_run(run: &[Token]) -> bool {
    cells(run).any(|cell| cell.kind == Kind::Packed)
        && cells(run).filter(|cell| cell.kind != Kind::Packed).count() < SHORTEST_LIST
}

/// Whether the run holds a complete, valid board. A flat list may be in any [`ListLayout`].
pub fn holds_a_board(run: &[Token], spelling: Spelling) -> bool {
    let mut items = Vec::new();
    read_line(run, spelling, &mut items);
    items.iter().any(|placed| match &placed.item {
        Item::List { cells, .. } => {
            ListLayout::ALL.iter().any(|layout| layout.fits(cells, spelling, true))
        }
        Item::Board { content, .. } => {
            matches!(content, Content::Board(Parsed { doubt: None, .. }))
        }
        _ => false,
    })
}

/// Parses the boards in a run, and adds them and the arrows between them to `items`.
pub(super) fn read_line<'a>(run: &[Token<'a>], spelling: Spelling, items: &mut Vec<Placed<'a>>) {
    let mut arrow: Option<&Token> = None;
    for part in run.split_inclusive(|token| token.kind == Kind::Arrow) {
        let is_packed = is_packed_run(part);
        // In `board -> 22`, the arrow leads to a figure and not to a goal.
        let is_figure = part.len() < run.len() && !is_packed && cells(part).count() < 3;
        // A few letters, such as `a,b`, are column headings and not a board.
        let is_heading =
            cells(part).count() < 4 && cells(part).all(|cell| matches!(cell.kind, Kind::Letter(_)));
        if !is_figure && !is_heading {
            items.extend(arrow.map(place_arrow));
            if is_packed {
                for cell in cells(part).filter(|cell| cell.kind == Kind::Packed) {
                    items.push(place_board(cell, vec![packed::unpack(cell)], spelling));
                }
            } else {
                read_groups(without_bullet(part), spelling, items);
            }
        }
        arrow = part.last().filter(|last| last.kind == Kind::Arrow);
    }
    items.extend(arrow.map(place_arrow));
}

fn place_arrow<'a>(arrow: &Token) -> Placed<'a> {
    Placed { line: arrow.line, column: arrow.column, item: Item::Arrow }
}

fn place_board<'a>(first: &Token, rows: Vec<Vec<Token>>, spelling: Spelling) -> Placed<'a> {
    let all_cells = rows.concat();
    let content = Content::new(rows::parse(rows, spelling), &all_cells);
    Placed {
        line: first.line,
        column: first.column,
        item: Item::Board { last_line: first.line, content },
    }
}

/// Drops a leading bullet (`-`, `*` or `•`) if the rest of the run has a blank. Otherwise the mark
/// stays, because it may be the blank.
fn without_bullet<'t, 'a>(run: &'t [Token<'a>]) -> &'t [Token<'a>] {
    match run {
        [bullet, rest @ ..]
            if matches!(bullet.text, "-" | "*" | "•") && cells(rest).any(Token::is_blank) =>
        {
            rest
        }
        _ => run,
    }
}

/// Splits a run at its punctuation into boards and flat lists, and adds them to `items`.
fn read_groups<'a>(run: &[Token<'a>], spelling: Spelling, items: &mut Vec<Placed<'a>>) {
    let mut groups = groups::split(run, groups::delimiter([run]));
    remove_separate_numbers(&mut groups);

    // The most common joint separates the rows of a board. Any other joint separates boards.
    let row_joint = commonest_joint(&groups);
    let mut boards: Vec<Vec<Vec<Token>>> = Vec::new();
    for group in groups {
        match boards.last_mut() {
            Some(rows) if Some(group.joint) == row_joint => rows.push(group.cells),
            _ => boards.push(vec![group.cells]),
        }
    }
    // If a part is only one short row, the separators were typed inconsistently, as in
    // `4 1 3/7 0 6;5 2 8`. Treat all the rows as one board.
    if boards.len() > 1
        && boards.iter().any(|rows| rows.len() == 1 && rows[0].len() < SHORTEST_LIST)
    {
        boards = vec![boards.concat()];
    }

    for rows in boards {
        let is_list =
            |row: &Vec<Token>| row.len() >= 4 && ListLayout::BARE.fits(row, spelling, false);
        let are_lists = rows.len() == 1
            || (rows.iter().take(2).all(is_list)
                && !rows::is_sure(&rows::parse(rows.clone(), spelling)));
        let first = rows[0][0];
        if !are_lists {
            items.push(place_board(&first, rows, spelling));
            continue;
        }
        for cells in rows {
            let (line, column) = (cells[0].line, cells[0].column);
            items.push(Placed {
                line,
                column,
                item: Item::List { cells, size_hint: spelling.size_hint },
            });
        }
    }
}

/// Returns the most common joint between the groups. On a tie, the earlier joint wins.
fn commonest_joint(groups: &[Group]) -> Option<Joint> {
    let joints = || groups.iter().skip(1).take(2 * Size::MAX_SIDE).map(|group| group.joint);
    let mut commonest: Option<(Joint, usize)> = None;
    for joint in joints() {
        let count = joints().filter(|&other| other == joint).count();
        if commonest.is_none_or(|(_, most)| count > most) {
            commonest = Some((joint, count));
        }
    }
    commonest.map(|(joint, _)| joint)
}

/// Removes the id and the figures that other punctuation sets apart from a board, as in
/// `7  4,1,3,7,0,6,5,2,8  22`.
fn remove_separate_numbers(groups: &mut Vec<Group>) {
    let Some(first) = groups.iter().position(|group| group.written() > 1) else { return };
    let last = groups.iter().rposition(|group| group.written() > 1).unwrap_or(first);
    if first == last && groups[first].written() < SHORTEST_LIST - 1 {
        return;
    }
    // A lone cell after the separator of the rows is a short row, and not a figure. The limits
    // allow for figures with commas in them (`276,361,933`), and for an id with a width and a
    // height.
    let row_joint = (first < last).then(|| groups[last].joint);
    let figures = groups.len() - last - 1;
    if (1..=2 * MOST_FIGURES).contains(&figures) && Some(groups[last + 1].joint) != row_joint {
        groups.truncate(last + 1);
    }
    if (1..=3).contains(&first) && Some(groups[first].joint) != row_joint {
        groups.drain(..first);
    }
}

/// Says which numbers of a flat list are not tiles: an id before the tiles, figures after them,
/// both, or neither.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ListLayout {
    has_id: bool,
    has_figures: bool,
}

impl ListLayout {
    /// The layout in which every number is a tile.
    pub const BARE: ListLayout = ListLayout { has_id: false, has_figures: false };

    /// Every layout, simplest first, because the earlier layout wins a tie.
    const ALL: [ListLayout; 4] = [
        ListLayout::BARE,
        ListLayout { has_id: true, has_figures: false },
        ListLayout { has_id: false, has_figures: true },
        ListLayout { has_id: true, has_figures: true },
    ];

    /// Returns the tiles of a list in this layout, or `None` if the list has the wrong length. If
    /// there are figures and no size is given, the tiles are the largest square count that leaves
    /// at least one figure.
    fn tiles<'t, 'a>(self, list: &'t [Token<'a>], spelling: Spelling) -> Option<&'t [Token<'a>]> {
        if self == ListLayout::BARE {
            return Some(list);
        }
        let first = list.iter().position(Token::is_cell)? + usize::from(self.has_id);
        let rest = if self.has_id { &list[first..] } else { list };
        let mut count = rest.len();
        if self.has_figures {
            let written = rest.iter().rposition(Token::is_cell)? + 1;
            count = spelling.size.map_or((written - 1).isqrt().pow(2), Size::cells);
            if !(1..=MOST_FIGURES).contains(&written.checked_sub(count)?) {
                return None;
            }
        }
        (count >= SHORTEST_LIST - 1 || spelling.size.is_some()).then(|| &rest[..count])
    }

    /// Whether the list is a board in this layout.
    ///
    /// Unless the list is part of a table (`is_table`), its first figure must be too large to be a
    /// tile. On a line of its own, a small extra number is more likely to be a typing mistake.
    fn fits(self, list: &[Token], spelling: Spelling, is_table: bool) -> bool {
        let Some(tiles) = self.tiles(list, spelling) else { return false };
        if self.has_figures && !is_table {
            let after = list.iter().find(|cell| cell.column > tiles[tiles.len() - 1].column);
            if after.is_none_or(|figure| {
                figure.kind != Kind::Unknown
                    && figure.number().unwrap_or(u32::MAX) as usize <= tiles.len()
            }) {
                return false;
            }
        }
        match rows::parse(vec![tiles.to_vec()], spelling) {
            Ok(parsed) => {
                parsed.doubt.is_none() || (self == ListLayout::BARE && tiles.len() >= SHORTEST_LIST)
            }
            Err(error) => {
                self == ListLayout::BARE && matches!(error.kind(), ReadErrorKind::NoShape { .. })
            }
        }
    }

    /// Returns the layout that fits the most lists, or [`ListLayout::BARE`] if no layout fits at
    /// least half of them.
    fn choose(lists: &[(&[Token], Spelling)]) -> ListLayout {
        let mut best = (ListLayout::BARE, 0);
        for layout in ListLayout::ALL {
            let fitting = lists
                .iter()
                .filter(|(list, spelling)| layout.fits(list, *spelling, lists.len() > 2))
                .count();
            if fitting > best.1 && 2 * fitting >= lists.len() {
                best = (layout, fitting);
            }
        }
        best.0
    }

    /// Parses one list in this layout. `is_alone` says that it is the only list seen so far.
    fn parse(
        self,
        list: &[Token],
        spelling: Spelling,
        is_alone: bool,
    ) -> Result<Parsed, ReadError> {
        let tiles = self
            .tiles(list, spelling)
            .ok_or_else(|| ReadErrorKind::UnlikeTheOthers.at(list[0].line))?;
        let mut parsed = rows::parse(vec![tiles.to_vec()], spelling)?;
        // In `4 1 3 7 0 6 5 2 8 4`, either 4 could be the extra number. The first is certainly an
        // id only if a wider gap follows it.
        if let [id, first, second, .., last] = list
            && (is_alone && self.has_id && !self.has_figures && id.kind == last.kind)
            && first.column.saturating_sub(id.end()) <= second.column.saturating_sub(first.end())
        {
            parsed.doubt = Some(Doubt::ExtraNumber);
        }
        Ok(parsed)
    }
}

/// Replaces the first list with [`Item::Ruler`] if it only numbers a table's columns, as
/// `0,1,2,…,8,moves` does.
///
/// Such a list counts upwards. It is also either written in letters, or shorter than the next list,
/// which has an extra value under `moves`.
fn mark_ruler(items: &mut [Placed]) {
    let mut lists = items
        .iter_mut()
        .map(|placed| &mut placed.item)
        .filter(|item| matches!(item, Item::List { .. }));
    if let Some(first) = lists.next()
        && let Some(Item::List { cells: second, .. }) = lists.next()
        && let Item::List { cells: ruler, .. } = first
        && grid::counts_up(cells(ruler))
    {
        let (length, next_length) = (cells(ruler).count(), cells(second).count());
        let is_shorter =
            length >= SHORTEST_LIST && (length + 1..=length + MOST_FIGURES).contains(&next_length);
        let has_numbers = |list: &[Token]| cells(list).any(|cell| cell.number() > Some(0));
        if is_shorter || (!has_numbers(ruler) && has_numbers(second)) {
            *first = Item::Ruler;
        }
    }
}

/// Replaces each [`Item::List`] with its board. The layout is chosen here if it is not yet known.
pub(super) fn read_lists(
    items: &mut [Placed],
    layout: &mut Option<ListLayout>,
    spelling: Spelling,
) {
    const SAMPLE: usize = 100;
    if layout.is_none() {
        mark_ruler(items);
    }
    let mut lists = Vec::new();
    for placed in items.iter() {
        if let Item::List { cells, size_hint } = &placed.item
            && lists.len() < SAMPLE
        {
            lists.push((&cells[..], Spelling { size_hint: *size_hint, ..spelling }));
        }
    }
    if lists.is_empty() {
        return;
    }
    let is_alone = lists.len() == 1 && layout.is_none();
    let layout = *layout.get_or_insert_with(|| ListLayout::choose(&lists));
    for placed in items {
        if let Item::List { cells, size_hint } = &placed.item {
            let result =
                layout.parse(cells, Spelling { size_hint: *size_hint, ..spelling }, is_alone);
            placed.item =
                Item::Board { last_line: placed.line, content: Content::new(result, cells) };
        }
    }
}
