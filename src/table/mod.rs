//! Distance tables for boards of up to 16 cells: one bit a state, indexed by rank.
//! `docs/table.md` explains the methods.

mod blueprint;
mod cache;
pub mod coloured;
mod memory;
pub mod pattern;
mod word;

pub use blueprint::{Blueprint, Footprint};
pub use cache::{Availability, Reservation, TableCache};
pub use memory::has_spare_memory;
pub use word::Bit;

/// The most cells that a table can cover: a set of them fills 16 bits, and a board one vector.
pub const MAX_CELLS: usize = 16;
