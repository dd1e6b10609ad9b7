//! Coloured tables, which count runs. One run moves the tiles of several patterns, so their
//! distances would not add up. Instead a table follows all the tiles, and takes those of one colour
//! as equal (an idea of Tomas Rokicki's).
//!
//! The boards that differ only by a horizontal run form a row class, and likewise a column class.
//! Each board joins one of each, and a solution is a path through classes of alternating kinds.
//! A table holds each class's distance from the goal's row class. For a solution that ends with a
//! vertical run, the board is transposed.

mod boards;
mod build;
mod colouring;
mod distances;
mod ranks;
mod shuffle;
mod space;
#[cfg(test)]
mod tests;
mod vertical;

pub use boards::Layers;
pub use colouring::Colouring;
pub use distances::Table;
pub use space::{Gather, Space};

/// A byte for each cell of a board, or each place of an order.
pub type Bytes = [u8; MAX_CELLS];

/// The most cells that a coloured table can cover: a set of them fills 16 bits, and a board one vector.
pub const MAX_CELLS: usize = 16;
