//! Indexes the classes of a [two-colour table](super), and converts between a board's two classes.
//!
//! A class is identified by a plane and an [`Order`]:
//!
//! - A row class is in the plane of the blank's row. All its boards have the same order, because a
//!   horizontal run does not change the order.
//! - A column class is in the plane of the blank's column. It uses the order that the tiles have
//!   after the blank has slid to the top of that column.

use super::{PLANE_BITS, SIDE};
use crate::puzzle::{Axis, Cell, Layout};

/// The 24 tiles in reading order, without the blank, as a bit mask. Bit `n` is 1 if the tile at
/// place `n` is in the set.
pub type Order = u32;

/// Returns the order of a layout's row class. `is_member` takes a tile's home, and says whether the
/// tile is in the set.
pub fn order_of(layout: &Layout, is_member: impl Fn(Cell) -> bool) -> Order {
    let tiles = (0..layout.homes.len()).filter(|&cell| cell != layout.blank);
    tiles.enumerate().map(|(place, cell)| Order::from(is_member(layout.home(cell))) << place).sum()
}

/// Converts a board's order from its row class to its column class, or back, for one cell of the
/// blank. The conversion takes three masks and two shifts.
///
/// When the blank slides to the top, each tile above it drops a row, and so moves four places later
/// in the order. The other tiles between the top of the column and the blank move one place
/// earlier. The conversion back to the row class undoes this.
#[derive(Clone, Copy)]
pub struct Crossing {
    /// The places whose tiles stay where they are.
    kept: Order,
    /// The places whose tiles move `raise` places later.
    raised: Order,
    /// The places whose tiles move `lower` places earlier.
    lowered: Order,
    raise: u32,
    lower: u32,
    /// The index of the first bit of the new class's plane.
    plane: u32,
}

impl Crossing {
    /// Returns the conversion into the row class (horizontal axis) or into the column class
    /// (vertical axis), from the board's other class.
    pub fn into_class(axis: Axis, blank: Cell) -> Crossing {
        let (row, column) = (blank / SIDE, blank % SIDE);
        let far = SIDE as u32 - 1;
        // These four masks are of places in the row class's order.
        let above: Order = (column..blank).step_by(SIDE).map(|place| 1 << place).sum();
        let changed: Order = (1 << blank) - (1 << column);
        let passed = changed & !above;
        let kept = (PLANE_BITS as Order - 1) & !changed;
        match axis {
            Axis::Vertical => {
                let plane = ((SIDE + column) * PLANE_BITS) as u32;
                Crossing { kept, raised: above, lowered: passed, raise: far, lower: 1, plane }
            }
            Axis::Horizontal => {
                // Take the same tiles from where the vertical conversion puts them.
                let raised = passed >> 1;
                let lowered = above << far;
                let plane = (row * PLANE_BITS) as u32;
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
