//! Coloured tables: a heuristic for the multi-tile metric, in which a whole run of tiles slides as
//! one move.
//!
//! One run can move tiles of several patterns, so the distances of pattern databases cannot be
//! added in this metric. A coloured table tracks all the tiles instead. To keep it small, each tile
//! gets a colour, and tiles of one colour are interchangeable (an idea of Tomas Rokicki's). The
//! heuristic is admissible, because every real solution also solves the coloured board.
//!
//! # Classes
//!
//! A table's states are not boards but *classes*. Boards that differ only by a horizontal run form
//! a *row class*. They share the blank's row, and the *order* of the colours, read row by row:
//!
//! ```text
//! a b a     a b a     a b a     blank's row: 1
//! _ c b     c _ b     c b _     order: a b a c b
//! ```
//!
//! Likewise, boards that differ only by a vertical run form a *column class*. Every board is in one
//! class of each kind, and those two classes count as neighbours. A shortest solution alternates
//! horizontal and vertical runs, so it is a path through classes, with one run in each class.
//!
//! A table holds each class's distance from the goal's row class, which covers the solutions that
//! end with a horizontal run. For those that end with a vertical run, the caller transposes the
//! board. Row classes lie at even distances and column classes at odd ones, so one bit for each
//! class is enough, as in a [pattern database](super::pattern::Table).
//!
//! # Files
//!
//! - `colouring`: the colour of each tile.
//! - `ranks` and `space`: the index of an order, and of a class.
//! - `vertical` and `shuffle`: a vertical move, applied to many boards at once.
//! - `build`: the breadth-first search that fills a table.
//! - `distances`: reads distances and solutions from a table.
//! - `boards`: a separate search that counts and lists the boards at each distance.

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

/// The most cells that a coloured table can cover. A set of cells then fits in 16 bits, and a board
/// in one SIMD vector.
pub const MAX_CELLS: usize = 16;
