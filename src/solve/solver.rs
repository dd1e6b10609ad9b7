use std::sync::Arc;

use super::ordinary::OrdinarySearch;
use super::proof::TierPolicy;
use super::variant::VariantSearch;
use super::{Search, Solution, Step};
use crate::puzzle::{Board, Layout, Metric, Puzzle, Variant};
use crate::table::pattern::{Pattern, Table};

/// With all else that a search holds, this keeps a page under 128 MB and a process under 512 MB.
const DEFAULT_MEMORY: usize = if cfg!(target_family = "wasm") { 102_000_000 } else { 450_000_000 };

/// Solves puzzles, and keeps the tables that it builds for them. Threads may share one.
pub struct Solver {
    tiers: Arc<TierPolicy>,
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::with_memory(DEFAULT_MEMORY)
    }
}

impl Solver {
    /// A solver whose large tables and beams take at most this many bytes.
    ///
    /// With less it is slower, and its answers are as true. Under about half a megabyte it has no
    /// pattern databases at all, and a proof on 4x4 takes seconds or minutes.
    pub fn with_memory(bytes: usize) -> Solver {
        Solver { tiers: Arc::new(TierPolicy::new(bytes)) }
    }

    /// Searches on this thread until the solution is proven shortest, or `should_stop` says so.
    /// That is asked between [steps](Search::step). Above 16 cells a proof may never come.
    pub fn solve(&self, puzzle: &Puzzle, mut should_stop: impl FnMut() -> bool) -> Solution {
        let search = self.search(puzzle);
        while !should_stop() && search.step() != Step::Finished {}
        search.solution()
    }

    /// Finds a first solution at once, and gives the search that improves on it.
    pub fn search(&self, puzzle: &Puzzle) -> Search {
        self.search_at(puzzle, puzzle.start(), 0)
    }

    /// Searches from a board that moves on the puzzle lead to. `lower_bound` is as for `search_from`.
    pub(crate) fn search_at(&self, puzzle: &Puzzle, board: &Board, lower_bound: usize) -> Search {
        let (goal, metric) = (puzzle.goal(), puzzle.metric());
        if !puzzle.is_variant() {
            return self.search_from(&Layout::new(board, goal), metric, lower_bound);
        }
        let variant = Variant::new(board, goal).expect("moves change no labels");
        Search::variant(VariantSearch::new(variant, metric, lower_bound, &self.tiers))
    }

    /// A lower bound that is known already must be 0 or, in single moves, have the solutions' parity.
    pub(crate) fn search_from(
        &self,
        layout: &Layout,
        metric: Metric,
        lower_bound: usize,
    ) -> Search {
        Search::ordinary(OrdinarySearch::new(layout, metric, lower_bound, &self.tiers))
    }

    /// The bytes of the finished tables that the solver holds. Tests use it to see that they were built.
    #[cfg(feature = "unstable")]
    pub fn table_bytes(&self) -> usize {
        self.tiers.cache.ready_bytes()
    }

    /// Another handle on the same tables.
    pub(crate) fn share(&self) -> Solver {
        Solver { tiers: self.tiers.clone() }
    }

    /// The table of single moves. The goal must be small enough for one.
    pub(crate) fn complete_table(&self, goal: &Board) -> Arc<Table> {
        self.tiers.cache.small(Pattern::complete(goal.size(), goal.blank()))
    }
}
