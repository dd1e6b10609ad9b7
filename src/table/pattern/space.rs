use super::cohorts::{self, Cells, Cohorts};
use super::orders::{IN_ORDER, Orders};
use crate::puzzle::{Cell, Layout, Size};
use crate::table::word::LANES;

/// Where a pattern's tiles are. The blank's cell is kept beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub cells: Cells,
    pub order: u32,
}

/// Numbers the states of some count of tiles on one size of board, and moves between them.
/// Which tiles they are makes no difference, so tables share it.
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

    pub(super) fn words(&self) -> usize {
        self.cohorts.count() * self.orders.words()
    }

    /// The size of one table.
    pub fn table_bytes(&self) -> usize {
        self.words() * LANES / 8
    }

    /// The indices one move from this one.
    pub(super) fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> {
        let stride = self.orders.words() * LANES;
        self.cohorts.arrivals(index / stride).iter().map(move |arrival| {
            let (from, to) = arrival.places();
            arrival.origin() * stride + self.orders.moved(index % stride, to, from)
        })
    }

    /// The state of the tiles whose homes are given.
    pub(super) fn state_of(&self, layout: &Layout, homes: Cells) -> State {
        let (mut cells, mut order) = (0, IN_ORDER);
        let held = (0..self.size.cells()).filter(|&cell| homes >> layout.home(cell) & 1 == 1);
        for (place, cell) in held.enumerate() {
            cells |= 1 << cell;
            order[place] = cohorts::place(homes, layout.home(cell)) as u8;
        }
        State { cells, order: self.orders.rank(&order) as u32 }
    }

    pub(super) fn at_home(&self, homes: Cells) -> State {
        State { cells: homes, order: self.orders.rank(&IN_ORDER) as u32 }
    }

    /// The state after one of its tiles slides into the blank.
    #[inline(always)]
    pub fn slide(&self, state: State, tile: Cell, blank: Cell) -> State {
        let cells = state.cells ^ (1 << tile) ^ (1 << blank);
        let (from, to) = (cohorts::place(state.cells, tile), cohorts::place(cells, blank));
        State { cells, order: self.orders.moved(state.order as usize, from, to) as u32 }
    }

    /// The state's bit in a table.
    #[inline(always)]
    pub fn index(&self, state: State, blank: Cell) -> usize {
        self.cohorts.find(state.cells, blank) * self.orders.words() * LANES + state.order as usize
    }
}
