//! The interface through which the [cache](super::TableCache) sizes and builds any kind of table.

use std::sync::Arc;

use super::memory::OutOfMemory;

/// A small value that identifies one table, such as a pattern of tiles, and can build that table.
///
/// The cache uses a blueprint as its key. To build a table, it calls `space`, then `start`, then
/// `step` until that returns true, then `finish`. Building in short steps lets the caller report
/// progress or stop in between.
pub trait Blueprint: Copy + PartialEq + Send + 'static {
    /// The numbering of the states. Tables of one shape share a single copy.
    type Space: Send + Sync + 'static;
    /// An unfinished table, with the state of its breadth-first search.
    type Build: Send + 'static;
    /// The finished table.
    type Table: Send + Sync + 'static;

    /// Whether the two tables number their states alike, and so can share one space.
    fn shares_space_with(self, other: Self) -> bool;

    /// Computes the numbering of this table's states.
    fn space(self) -> Self::Space;

    /// A lower bound on the finished table's size in bytes, computed without a space. It lets the
    /// cache refuse a table that cannot fit before spending time and memory on its space.
    fn least_bytes(self) -> usize {
        0
    }

    /// Returns the memory that a table with this space needs.
    fn footprint(space: &Self::Space) -> Footprint;

    /// Allocates the table, and sets up its breadth-first search.
    fn start(self, space: Arc<Self::Space>) -> Result<Self::Build, OutOfMemory>;

    /// Continues the build for about `budget` [words](super::Word). Returns whether the table is
    /// finished.
    fn step(build: &mut Self::Build, budget: usize) -> bool;

    /// Runs the rest of the build, and returns the table.
    fn finish(build: Self::Build) -> Self::Table;
}

/// The memory that a table needs, in bytes.
#[derive(Clone, Copy)]
pub struct Footprint {
    /// The size of the space. It is paid once for all the tables that share the space, and is not
    /// included in the other two fields.
    pub space: usize,
    /// The size of the finished table.
    pub table: usize,
    /// The memory held during the build, including the table itself.
    pub build: usize,
}
