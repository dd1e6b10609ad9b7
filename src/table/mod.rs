//! Pattern databases for any set of tiles on up to 16 cells: one bit a state, indexed by rank.
//! `docs/table.md` explains the method.

mod build;
mod cache;
mod cohorts;
mod distances;
mod lanes;
mod memory;
mod orders;
mod space;
#[cfg(test)]
mod tests;

pub use build::Build;
pub use cache::{Availability, Reservation, TableCache};
pub use cohorts::Cells;
pub use distances::{Bit, Cursor, Pattern, Table};
pub use memory::has_spare_memory;
pub use space::{Space, State};

/// The most cells that a table can cover, which is the width of the bit set [`Cells`].
pub const MAX_CELLS: usize = Cells::BITS as usize;
