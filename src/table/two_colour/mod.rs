//! Two-colour tables, which count runs on 5x5. Each follows one set of tiles, and tells them only
//! from the other tiles, not from each other.
//!
//! As in a [coloured table](super::coloured), a state is a row class or a column class, and the
//! table holds one bit of its distance from the goal's row class. With two colours, the reading
//! order of the 24 tiles is a number of 24 bits, which serves as the index without being ranked.
//!
//! No move changes how many of those bits are set. So sets of different sizes never meet, and one
//! array, filled by one breadth-first search, holds a table for each size of set.

mod build;
mod class;
mod distances;
#[cfg(test)]
mod tests;
mod vertical;

pub use class::{Crossing, Order, order_of};
pub use distances::{Goals, Table};

/// The width and height of the board.
pub const SIDE: usize = 5;
pub const CELLS: usize = SIDE * SIDE;

/// A plane has a bit for each order. A table has a plane for each row, and then for each column.
const PLANE_BITS: usize = 1 << (CELLS - 1);
const PLANES: usize = 2 * SIDE;
