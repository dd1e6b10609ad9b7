use std::ops::RangeInclusive;
use std::sync::Arc;

use fearless_simd::Simd;

use super::pruning::Prunings;
use crate::puzzle::{Cell, Layout, Metric, Size};
use crate::table::Blueprint;

/// Up to here there are tables in both metrics, and a proof is likely.
pub const SMALL_CELLS: usize = crate::table::coloured::MAX_CELLS;

/// A number for a heuristic's size of tables. The next tier is the next number.
pub type Tier = usize;

/// The most nodes that are expanded together. A child has a byte for its parent's place among them.
pub const BATCH: usize = 128;

pub type TableOf<H> = Arc<<<H as Heuristic>::Blueprint as Blueprint>::Table>;

/// The part of a proof that depends on the metric: the tables that bound one puzzle's distances
/// from below, and the nodes that follow a board through them.
pub trait Heuristic: Sized + Send + Sync {
    const METRIC: Metric;

    type Blueprint: Blueprint;
    type Node: Copy + Default + Send;
    /// Buffers for one batch, reused from batch to batch.
    type Scratch<'a>: Default
    where
        Self: 'a;

    fn tiers(size: Size) -> RangeInclusive<Tier>;

    /// The moves to try on smaller tables before this tier's are built.
    fn build_threshold(layout: &Layout, tier: Tier) -> u64;

    /// The tables that [`Heuristic::new`] needs.
    fn blueprints(layout: &Layout, tier: Tier) -> Vec<Self::Blueprint>;

    fn new(layout: &Layout, tier: Tier, tables: &[TableOf<Self>], prunings: &Prunings) -> Self;

    /// The heuristics to choose among on these same tables, if there is a choice. All have the same
    /// lower bound, but one may prune far more than another on a given board.
    fn alternatives(&self) -> Vec<Self> {
        Vec::new()
    }

    fn lower_bound(&self) -> usize;

    /// Where the searches for a solution of `bound` moves start. It is at least the lower bound.
    fn roots(&self, bound: usize) -> Vec<Self::Node>;

    /// Writes over the first of `children` with those that may be `moves_left` from the goal, and
    /// makes room if need be. Returns how many were kept, and how many were tried.
    fn expand<'a, S: Simd>(
        &'a self,
        simd: S,
        scratch: &mut Self::Scratch<'a>,
        parents: &[Self::Node],
        moves_left: usize,
        children: &mut Vec<Self::Node>,
    ) -> (usize, usize);

    /// Its parent's place in the batch.
    fn parent(node: &Self::Node) -> usize;

    fn blank(node: &Self::Node) -> Cell;
}
