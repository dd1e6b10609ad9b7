use std::array;

use super::MAX_CELLS;
use super::ranks::Ranks;
use super::{Bytes, Colouring};
use crate::puzzle::{Axis, Cell, Size};
use crate::table::word::{LANES, Word};

/// Numbers the classes of some counts of colours on one size of board. Which tiles have them makes
/// no difference, so tables share it.
///
/// A table is a plane for each row and then for each column, and a plane has a bit for each order.
/// A column class goes by the order of its board whose blank is in the top row.
pub struct Space {
    pub(super) size: Size,
    pub(super) ranks: Ranks,
}

/// How to index the class of a board whose blank is on a known cell.
#[derive(Clone, Copy)]
pub struct Gather {
    /// The cells to read the colours from.
    pub cells: Bytes,
    /// The index of the plane's first bit.
    pub plane: usize,
}

impl Space {
    pub fn new(colouring: &Colouring) -> Space {
        Space { size: colouring.size, ranks: Ranks::new(&colouring.counts, colouring.lane_colours) }
    }

    pub(super) fn words(&self) -> usize {
        (self.size.height() + self.size.width()) * self.ranks.words
    }

    pub(super) fn table_bytes(&self) -> usize {
        self.words() * size_of::<Word>()
    }

    /// The first word of the plane of the blank's row or column.
    pub(super) fn plane(&self, axis: Axis, blank: Cell) -> usize {
        let (row, column) = self.size.row_and_column(blank);
        self.ranks.words * if axis == Axis::Horizontal { row } else { self.size.height() + column }
    }

    pub fn gather(&self, axis: Axis, blank: Cell) -> Gather {
        let (mut cells, mut gap): (Bytes, _) = (array::from_fn(|cell| cell as u8), blank);
        while axis == Axis::Vertical && gap >= self.size.width() {
            cells.swap(gap, gap - self.size.width());
            gap -= self.size.width();
        }
        cells.copy_within(gap + 1..MAX_CELLS, gap);
        let cells = self.ranks.spread(&cells, blank as u8);
        Gather { cells, plane: self.plane(axis, blank) * LANES }
    }

    pub(super) fn goal_index(&self, colouring: &Colouring) -> usize {
        self.index(&colouring.colours, Axis::Horizontal, colouring.blank_home)
    }

    /// The bit of a board's class, from the colour on each cell.
    pub(super) fn index(&self, board: &Bytes, axis: Axis, blank: Cell) -> usize {
        let Gather { cells, plane } = self.gather(axis, blank);
        plane + self.ranks.ranker()(cells.map(|cell| board[usize::from(cell)]))
    }
}
