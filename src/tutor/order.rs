//! The order in which a person places the tiles.

use std::ops::Range;

use crate::puzzle::{Cell, Move, Size};

/// The homes that one stage fills.
#[derive(Clone, Debug)]
pub struct Group {
    /// One, a pair, or the last three. The first of a pair waits in the home of the second.
    pub homes: Vec<Cell>,
    /// The way from its line to the unsolved part of the board.
    pub inward: Move,
    /// Its row, unless that is one of the last two.
    pub row: Option<usize>,
}

pub fn groups(size: Size, blank_home: Cell) -> Vec<Group> {
    let (width, (home_row, home_column)) = (size.width(), size.row_and_column(blank_home));
    let (mut rows, mut columns, mut groups) = (0..size.height(), 0..width, Vec::new());
    while let Some((row, inward)) = take_farthest(&mut rows, home_row, Move::Down) {
        let pair = row * width + width - 2;
        let homes = (row * width..pair).map(|home| vec![home]).chain([vec![pair, pair + 1]]);
        groups.extend(homes.map(|homes| Group { homes, inward, row: Some(row) }));
    }
    let (upper, lower) = (rows.start * width, rows.start * width + width);
    while let Some((column, inward)) = take_farthest(&mut columns, home_column, Move::Right) {
        groups.push(Group { homes: vec![lower + column, upper + column], inward, row: None });
    }
    let square = [upper, lower].into_iter().flat_map(|row| columns.clone().map(move |n| row + n));
    let homes = square.filter(|&cell| cell != blank_home).collect();
    groups.push(Group { homes, inward: Move::Down, row: None });
    groups
}

/// Takes the outer line that is farther from the blank's home, until two are left.
/// Gives it with the way from it to the others.
fn take_farthest(lines: &mut Range<usize>, home: usize, onward: Move) -> Option<(usize, Move)> {
    if lines.len() == 2 {
        None
    } else if home - lines.start >= lines.end - 1 - home {
        Some((lines.next()?, onward))
    } else {
        Some((lines.next_back()?, onward.opposite()))
    }
}
