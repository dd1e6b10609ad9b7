//! Gives each class of a [coloured table](super) its index.
//!
//! A table is an array of *planes*: one for each row, and then one for each column. A plane has one
//! bit for each [rank](super::ranks) of an order, which is a board's colours read row by row
//! without the blank.
//!
//! - A row class is in the plane of the blank's row. All its boards have the same order.
//! - A column class is in the plane of the blank's column. Its boards have different orders, so it
//!   is indexed by the order of the board whose blank is in the top row.

use std::array;

use super::MAX_CELLS;
use super::ranks::Ranks;
use super::{Bytes, Colouring};
use crate::puzzle::{Axis, Cell, Size};
use crate::table::word::{LANES, Word};

/// Numbers the classes for one size of board and one count of tiles of each colour. The numbering
/// does not depend on which tiles have the colours, so such colourings share it.
pub struct Space {
    pub(super) size: Size,
    pub(super) ranks: Ranks,
}

/// A recipe for indexing a board's class, for one axis and one cell of the blank. A search computes
/// it once, and can then extract the order from any such board with one byte swizzle.
#[derive(Clone, Copy)]
pub struct Gather {
    /// The cells whose colours make up the order, laid out as [`Ranks::spread`] does. The padding
    /// names the blank's cell, whose colour is 0.
    pub cells: Bytes,
    /// The index of the first bit of the class's plane.
    pub plane: usize,
}

impl Space {
    pub fn new(colouring: &Colouring) -> Space {
        Space { size: colouring.size, ranks: Ranks::new(&colouring.counts, colouring.lane_colours) }
    }

    /// The size of one table, in words.
    pub(super) fn words(&self) -> usize {
        (self.size.height() + self.size.width()) * self.ranks.words
    }

    pub(super) fn table_bytes(&self) -> usize {
        self.words() * size_of::<Word>()
    }

    /// Returns the first word of a plane: that of the blank's row for the horizontal axis, and that
    /// of its column for the vertical axis.
    pub(super) fn plane(&self, axis: Axis, blank: Cell) -> usize {
        let (row, column) = self.size.row_and_column(blank);
        self.ranks.words * if axis == Axis::Horizontal { row } else { self.size.height() + column }
    }

    /// Returns the recipe for the row class (horizontal axis) or the column class (vertical axis)
    /// of a board with the blank on this cell.
    pub fn gather(&self, axis: Axis, blank: Cell) -> Gather {
        let mut cells: Bytes = array::from_fn(|cell| cell as u8);
        let mut gap = blank;
        // For a column class, slide the blank to the top row first.
        while axis == Axis::Vertical && gap >= self.size.width() {
            cells.swap(gap, gap - self.size.width());
            gap -= self.size.width();
        }
        // An order leaves the blank out.
        cells.copy_within(gap + 1..MAX_CELLS, gap);
        let cells = self.ranks.spread(&cells, blank as u8);
        Gather { cells, plane: self.plane(axis, blank) * LANES }
    }

    /// Returns the index of the goal's row class.
    pub(super) fn goal_index(&self, colouring: &Colouring) -> usize {
        self.index(&colouring.colours, Axis::Horizontal, colouring.blank_home)
    }

    /// Returns the index of a board's class along `axis`. `board` has the colour on each cell.
    pub(super) fn index(&self, board: &Bytes, axis: Axis, blank: Cell) -> usize {
        let Gather { cells, plane } = self.gather(axis, blank);
        plane + self.ranks.ranker()(cells.map(|cell| board[usize::from(cell)]))
    }
}
