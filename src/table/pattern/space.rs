//! Gives each state of a pattern database its index in the table.
//!
//! A state is split into where the pattern's tiles are, and in what order they stand there. The
//! tiles are numbered from 0 in the order of their homes. Here is a pattern of three tiles, with
//! `.` for the other tiles and `_` for the blank:
//!
//! ```text
//! . 2 .     cells: {1, 3, 8}
//! 0 _ .     order: [2, 0, 1], read row by row
//! . . 1
//! ```
//!
//! The cells, together with the blank's region, are numbered as a [cohort](super::cohorts). The
//! [order](super::orders) is numbered as a word and a lane. The index is then
//!
//! ```text
//! (cohort * words_per_cohort + word) * 128 + lane
//! ```
//!
//! The split makes moves cheap. Sliding tile 0 to the right changes the cells but not the order, as
//! every horizontal move does. A vertical move takes one tile to another place in the order, and
//! those two places depend only on the cells. So one move acts alike on a whole cohort.

use super::cohorts::{self, Cells, Cohorts};
use super::orders::{IN_ORDER, Orders};
use crate::puzzle::{Cell, Layout, Size};
use crate::table::word::LANES;

/// Where a pattern's tiles are. The caller keeps the blank's cell separately, so moves of other
/// tiles leave a `State` unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// The cells that the tiles occupy.
    pub cells: Cells,
    /// The rank of the tiles' order on those cells: `word * 128 + lane`.
    pub order: u32,
}

/// Numbers the states of a given count of tiles on one size of board, and applies moves to them.
/// The numbering does not depend on which tiles they are, so patterns of equal size share it.
pub struct Space {
    pub(super) size: Size,
    pub(super) cohorts: Cohorts,
    pub(super) orders: Orders,
}

impl Space {
    pub fn new(size: Size, tiles: usize) -> Space {
        Space {
            size,
            cohorts: Cohorts::new(size, tiles),
            orders: Orders::new(tiles, size.width() - 1),
        }
    }

    /// The size of one table, in words.
    pub(super) fn words(&self) -> usize {
        self.cohorts.count() * self.orders.words()
    }

    /// The size of one table, in bytes.
    pub fn table_bytes(&self) -> usize {
        self.words() * LANES / 8
    }

    /// Returns the indices of the states that are one move of a pattern tile away from `index`.
    pub(super) fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> {
        let stride = self.orders.words() * LANES;
        self.cohorts.arrivals(index / stride).iter().map(move |arrival| {
            let (from, to) = arrival.places();
            // Undo the arriving move, by carrying its tile back from `to` to `from`.
            arrival.origin() * stride + self.orders.moved(index % stride, to, from)
        })
    }

    /// Ranks a layout from scratch, for the pattern whose tiles have these homes.
    pub(super) fn state_of(&self, layout: &Layout, homes: Cells) -> State {
        let mut cells = 0;
        let mut order = IN_ORDER;
        let held = (0..self.size.cells()).filter(|&cell| homes >> layout.home(cell) & 1 == 1);
        for (place, cell) in held.enumerate() {
            cells |= 1 << cell;
            order[place] = cohorts::place(homes, layout.home(cell)) as u8;
        }
        State { cells, order: self.orders.rank(&order) as u32 }
    }

    /// Returns the goal state: every tile of the pattern on its home.
    pub(super) fn at_home(&self, homes: Cells) -> State {
        State { cells: homes, order: self.orders.rank(&IN_ORDER) as u32 }
    }

    /// Returns the state after the pattern's tile on the cell `tile` slides to the cell `blank`.
    /// This takes a few look-ups, and is much cheaper than ranking the new state from scratch.
    #[inline(always)]
    pub fn slide(&self, state: State, tile: Cell, blank: Cell) -> State {
        let cells = state.cells ^ (1 << tile) ^ (1 << blank);
        let (from, to) = (cohorts::place(state.cells, tile), cohorts::place(cells, blank));
        State { cells, order: self.orders.moved(state.order as usize, from, to) as u32 }
    }

    /// Returns the index of the state's bit in a table.
    #[inline(always)]
    pub fn index(&self, state: State, blank: Cell) -> usize {
        self.cohorts.find(state.cells, blank) * self.orders.words() * LANES + state.order as usize
    }
}
