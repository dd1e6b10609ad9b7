//! Distance tables for boards of up to 25 cells. A breadth-first search backwards from the goal
//! fills a table once, and the searches in `crate::solve` then look distances up in it.
//!
//! A table stores no boards. Each state has a number, its *rank* or index, and the table is an
//! array with one bit at each index. One bit is enough because the distances of neighbouring states
//! always differ by exactly one: see [`pattern::Table`].
//!
//! There are three kinds of table:
//!
//! - [`pattern`]: pattern databases, which count the single moves of a set of tiles.
//! - [`coloured`]: tables that count runs (taps), on up to 16 cells.
//! - [`two_colour`]: tables that count runs on 5x5.
//!
//! Each kind implements [`Blueprint`], so that one [`TableCache`] can build and share them all
//! within a memory limit. Start reading at [`pattern`], since the other two reuse its ideas.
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
