//! Pattern databases, which count the single moves of a set of tiles.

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
