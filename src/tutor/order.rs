//! Divides a board into the stages of the human method, in the order in which they are solved.
//!
//! Rows are placed tile by tile, except that a row's last two tiles go in as a pair. The last two
//! rows are placed as vertical pairs, until a 2x2 square is left. On a 4x4 with the blank's home at
//! the bottom right, the stages are:
//!
//! ```text
//! a b c c
//! d e f f
//! g h i i
//! g h i _
//! ```
//!
//! For other goals, rows and columns are taken from the side farther from the blank's home.

use std::ops::Range;

use crate::puzzle::{Cell, Move, Size};

/// The homes that one stage fills.
#[derive(Clone, Debug)]
pub struct Group {
    /// One cell, a pair, or the last three cells. The first tile of a pair is parked on the second
    /// tile's home until both can slide in together.
    pub homes: Vec<Cell>,
    /// The direction from the group's row or column towards the unsolved part of the board.
    pub inward: Move,
    /// The group's row, or `None` within the two rows that are solved last.
    pub row: Option<usize>,
}

/// Returns the group of each stage, in order.
pub fn groups(size: Size, blank_home: Cell) -> Vec<Group> {
    let width = size.width();
    let (home_row, home_column) = size.row_and_column(blank_home);
    // The rows and columns that are still unsolved.
    let mut rows = 0..size.height();
    let mut columns = 0..width;
    let mut groups = Vec::new();
    while let Some((row, inward)) = take_farthest(&mut rows, home_row, Move::Down) {
        let pair = row * width + width - 2;
        for home in row * width..pair {
            groups.push(Group { homes: vec![home], inward, row: Some(row) });
        }
        groups.push(Group { homes: vec![pair, pair + 1], inward, row: Some(row) });
    }

    // The first cell of each of the last two rows.
    let (upper, lower) = (rows.start * width, rows.start * width + width);
    while let Some((column, inward)) = take_farthest(&mut columns, home_column, Move::Right) {
        groups.push(Group { homes: vec![lower + column, upper + column], inward, row: None });
    }
    let square = [upper, lower].into_iter().flat_map(|row| columns.clone().map(move |n| row + n));
    let homes = square.filter(|&cell| cell != blank_home).collect();
    groups.push(Group { homes, inward: Move::Down, row: None });
    groups
}

/// Removes from `lines` (rows or columns) the end that is farther from the blank's line, `home`.
/// Returns the removed line and the direction from it to the rest, or `None` if only two lines are
/// left. `onward` is the direction in which line numbers rise.
fn take_farthest(lines: &mut Range<usize>, home: usize, onward: Move) -> Option<(usize, Move)> {
    if lines.len() == 2 {
        None
    } else if home - lines.start >= lines.end - 1 - home {
        Some((lines.next()?, onward))
    } else {
        Some((lines.next_back()?, onward.opposite()))
    }
}
