//! Two-colour tables: a heuristic for the multi-tile metric on 5x5, which counts runs.
//!
//! A table divides the tiles into a *set* and the rest, and treats the tiles on each side as
//! interchangeable. It is admissible, because every real solution also brings the set's tiles to
//! the set's homes.
//!
//! As in a [coloured table](super::coloured), a state is a row class or a column class: the boards
//! that differ only by a horizontal run, or only by a vertical run. The table stores bit 1 of each
//! class's distance from the goal's row class. With two colours, the reading order of the 24 tiles
//! is a 24-bit number, which is used as the index without being ranked.
//!
//! No move changes how many of those 24 bits are set. So sets of different sizes use disjoint
//! indices, and one array, filled by one breadth-first search, can hold a table for each size of
//! set.
//!
//! `class` indexes the classes, `vertical` moves many boards at once, `build` fills a table, and
//! `distances` reads it.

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

/// The size of a *plane*, which has a bit for each order of the 24 tiles.
const PLANE_BITS: usize = 1 << (CELLS - 1);
/// A table has a plane of row classes for each row, then a plane of column classes for each column.
const PLANES: usize = 2 * SIDE;
