//! Distance tables for boards of up to 25 cells: one bit a state, indexed by rank.
//! `docs/design/table.md` explains the methods.

mod blueprint;
mod cache;
pub mod coloured;
mod memory;
pub mod pattern;
pub mod two_colour;
mod word;

pub use blueprint::{Blueprint, Footprint};
pub use cache::{Availability, Reservation, TableCache};
pub use memory::{OutOfMemory, Words, has_spare_memory};
pub use word::{Bit, Word};
