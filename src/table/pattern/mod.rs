//! Pattern databases: tables of the fewest single moves that bring a set of tiles home.
//!
//! The chosen tiles are the *pattern*. A table ignores which of the other tiles is where, and
//! counts only moves of the pattern's tiles. A *complete* table has every tile in its pattern, so
//! its distances are exact, and a shortest solution is a walk downhill with no search.
//!
//! As a heuristic, a table is admissible: every real solution also brings the pattern's tiles home,
//! so it moves them at least that often. Each move slides one tile, so the distances of patterns
//! with no tile in common can be added, and the sum is still admissible.
//!
//! The files, in a good order for reading:
//!
//! - `space`: the index of a state, which is made of a cohort, a word and a lane.
//! - `cohorts`: numbers the cells that the tiles occupy, together with the blank's region.
//! - `orders` and `lanes`: number the order of the tiles on those cells.
//! - `build`: the breadth-first search that fills a table.
//! - `distances`: recovers distances and solutions from one bit for each state.
//! - `blocks`: the memory that holds the bits.

mod blocks;
mod build;
mod cohorts;
mod distances;
mod lanes;
mod orders;
mod space;
#[cfg(test)]
mod tests;

pub use build::Build;
pub use cohorts::{Cells, MAX_CELLS};
pub use distances::{Cursor, Pattern, Table};
pub use space::{Space, State};
