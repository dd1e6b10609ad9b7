use std::sync::Arc;

use super::memory::OutOfMemory;

/// Names one table, and says how tables of its kind are built.
pub trait Blueprint: Copy + PartialEq + Send + 'static {
    /// The numbering of the states, which tables of one shape share.
    type Space: Send + Sync + 'static;
    /// A table in the making.
    type Build: Send + 'static;
    type Table: Send + Sync + 'static;

    fn shares_space_with(self, other: Self) -> bool;

    fn space(self) -> Self::Space;

    /// A finished table takes this much or more. It spares making a space whose tables cannot fit.
    fn least_bytes(self) -> usize {
        0
    }

    fn footprint(space: &Self::Space) -> Footprint;

    fn start(self, space: Arc<Self::Space>) -> Result<Self::Build, OutOfMemory>;

    /// Works through about `budget` words. Returns whether the table is finished.
    fn step(build: &mut Self::Build, budget: usize) -> bool;

    /// Does whatever work remains.
    fn finish(build: Self::Build) -> Self::Table;
}

/// The bytes that a table takes when it is finished, and while it is being built.
#[derive(Clone, Copy)]
pub struct Footprint {
    /// Those of its space come on top, once for all the tables that share it.
    pub space: usize,
    pub table: usize,
    pub build: usize,
}
