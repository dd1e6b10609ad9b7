//! The [`Heuristic`] trait, which separates IDA* from the pattern databases that guide it.
//!
//! `ida.rs` and `bounded.rs` are generic over this trait, so both metrics share one search.

use std::ops::RangeInclusive;
use std::sync::Arc;

use fearless_simd::Simd;

use super::pruning::Prunings;
use crate::puzzle::{Cell, Layout, Metric, Size};
use crate::table::Blueprint;

/// Boards of up to this many cells have pattern databases in both metrics, and a proof is likely.
pub const SMALL_CELLS: usize = crate::table::coloured::MAX_CELLS;

/// Identifies one size of a heuristic's tables. Higher tiers take more memory and time to build,
/// and prune more. A heuristic's tiers are numbered consecutively.
pub type Tier = usize;

/// The most nodes that are expanded together. A larger batch overlaps more cache misses but needs
/// larger buffers. It cannot exceed 256, because a child stores its parent's index in a byte.
pub const BATCH: usize = 128;

/// A shared handle on one of the tables that the heuristic `H` reads.
pub type TableOf<H> = Arc<<<H as Heuristic>::Blueprint as Blueprint>::Table>;

/// A lower bound on the distance to one puzzle's goal, read from pattern databases.
///
/// An implementation must be admissible: it never overestimates the distance. Otherwise IDA* could
/// prune the shortest solution. It also defines the search's nodes and expands them, because a
/// table stores one bit per state, and a distance is known only by updating the parent's.
pub trait Heuristic: Sized + Send + Sync {
    /// The metric in which moves and bounds are counted.
    const METRIC: Metric;

    /// Describes a table, so that the cache can find or build it.
    type Blueprint: Blueprint;
    /// A board in the search, with whatever is needed to update its heuristic value after a move.
    type Node: Copy + Default + Send;
    /// Buffers for one batch, reused from batch to batch.
    type Scratch<'a>: Default
    where
        Self: 'a;

    /// The tiers that exist for boards of this size.
    fn tiers(size: Size) -> RangeInclusive<Tier>;

    /// How many moves the search must have tried before this tier's tables are worth building.
    fn build_threshold(layout: &Layout, tier: Tier) -> u64;

    /// The tables that [`Heuristic::new`] needs.
    fn blueprints(layout: &Layout, tier: Tier) -> Vec<Self::Blueprint>;

    /// Sets the heuristic up for one puzzle. `tables` are in the order of [`Self::blueprints`].
    fn new(layout: &Layout, tier: Tier, tables: &[TableOf<Self>], prunings: &Prunings) -> Self;

    /// Returns the variations of this heuristic that read the same tables, if there are any. All
    /// have the same lower bound, but one may prune far more than another on a given board.
    fn alternatives(&self) -> Vec<Self> {
        Vec::new()
    }

    /// A lower bound on the length of the puzzle's solutions.
    fn lower_bound(&self) -> usize;

    /// Returns the root nodes of the searches for a solution of `bound` moves. `bound` must be at
    /// least [`Self::lower_bound`].
    fn roots(&self, bound: usize) -> Vec<Self::Node>;

    /// Generates the children of `parents`, and keeps each child that might reach the goal in
    /// `moves_left` more moves. If `moves_left` is 0, only the goal may be kept.
    ///
    /// The kept children overwrite the start of `children`, which grows if necessary. Returns how
    /// many children were kept, and how many moves were tried.
    fn expand<'a, S: Simd>(
        &'a self,
        simd: S,
        scratch: &mut Self::Scratch<'a>,
        parents: &[Self::Node],
        moves_left: usize,
        children: &mut Vec<Self::Node>,
    ) -> (usize, usize);

    /// The index of the node's parent in the `parents` that were passed to [`Self::expand`].
    fn parent(node: &Self::Node) -> usize;

    /// The blank's cell. A solution is rebuilt from these cells.
    fn blank(node: &Self::Node) -> Cell;
}
