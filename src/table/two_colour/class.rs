//! Names the classes of a board, and steps between its row class and its column class.
//!
//! A row class is the blank's row and the order of the tiles. A column class is the blank's column
//! and the order that the tiles have once the blank has slid to the top of that column.

use super::{PLANE_BITS, SIDE};
use crate::puzzle::{Axis, Cell, Layout};

/// A bit for each tile in reading order, leaving out the blank. It is set for the tiles of the set.
pub type Order = u32;

/// The order of a layout's row class. `is_member` says, by home, which tiles are in the set.
pub fn order_of(layout: &Layout, is_member: impl Fn(Cell) -> bool) -> Order {
    let tiles = (0..layout.homes.len()).filter(|&cell| cell != layout.blank);
    tiles.enumerate().map(|(place, cell)| Order::from(is_member(layout.home(cell))) << place).sum()
}

/// The step into a board's class along one axis from its class along the other, for one cell of
/// the blank.
///
/// When the blank slides to the top, each tile above it comes four places later in the order, and
/// each tile that is passed comes one place earlier. The step back undoes that.
#[derive(Clone, Copy)]
pub struct Crossing {
    /// The places whose tiles stay, come later, and come earlier.
    kept: Order,
    raised: Order,
    lowered: Order,
    /// By how many places they do.
    raise: u32,
    lower: u32,
    /// The index of the first bit of the new class's plane.
    plane: u32,
}

impl Crossing {
    pub fn into_class(axis: Axis, blank: Cell) -> Crossing {
        let (row, column, far) = (blank / SIDE, blank % SIDE, SIDE as u32 - 1);
        let above: Order = (column..blank).step_by(SIDE).map(|place| 1 << place).sum();
        let changed: Order = (1 << blank) - (1 << column);
        let (passed, kept) = (changed & !above, (PLANE_BITS as Order - 1) & !changed);
        match axis {
            Axis::Vertical => {
                let plane = ((SIDE + column) * PLANE_BITS) as u32;
                Crossing { kept, raised: above, lowered: passed, raise: far, lower: 1, plane }
            }
            Axis::Horizontal => {
                let (raised, lowered, plane) =
                    (passed >> 1, above << far, (row * PLANE_BITS) as u32);
                Crossing { kept, raised, lowered, raise: 1, lower: far, plane }
            }
        }
    }

    /// Returns the order in the new class. Any bits above the 24 of an order are dropped.
    #[inline(always)]
    pub fn apply(&self, order: Order) -> Order {
        order & self.kept
            | (order & self.raised) << self.raise
            | (order & self.lowered) >> self.lower
    }

    /// Returns the new class's index in a table, given the order in that class.
    #[inline(always)]
    pub fn index(&self, order: Order) -> usize {
        (self.plane + order) as usize
    }
}
