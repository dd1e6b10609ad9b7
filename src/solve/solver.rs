//! [`Solver`], the entry point for solving. It starts searches, and caches their tables.

use std::sync::Arc;

use super::ordinary::OrdinarySearch;
use super::proof::TierPolicy;
use super::variant::VariantSearch;
use super::{Search, Solution, Step};
use crate::puzzle::{Board, Layout, Metric, Puzzle, Variant};
use crate::table::pattern::{Pattern, Table};

/// The default limit in bytes for tables and beams. It leaves room for the rest of a search, so
/// that a page stays under 128 MB and a native process under 512 MB.
const DEFAULT_MEMORY: usize = if cfg!(target_family = "wasm") { 102_000_000 } else { 450_000_000 };

/// Solves puzzles, and caches the tables that it builds, so later puzzles of the same kind are
/// solved sooner. A solver can be shared between threads.
pub struct Solver {
    tiers: Arc<TierPolicy>,
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::with_memory(DEFAULT_MEMORY)
    }
}

impl Solver {
    /// Creates a solver whose large tables and beams take at most this many bytes.
    ///
    /// Less memory makes the solver slower, but its solutions and lower bounds stay correct. Under
    /// about half a megabyte it has no pattern databases, and a proof on 4x4 takes seconds or
    /// minutes.
    pub fn with_memory(bytes: usize) -> Solver {
        Solver { tiers: Arc::new(TierPolicy::new(bytes)) }
    }

    /// Searches on this thread until the solution is proven shortest or `should_stop` returns true,
    /// and returns the best solution found.
    ///
    /// `should_stop` is called between [steps](Search::step). Above 16 cells a proof may take
    /// longer than anyone can wait, so it should enforce a limit.
    pub fn solve(&self, puzzle: &Puzzle, mut should_stop: impl FnMut() -> bool) -> Solution {
        let search = self.search(puzzle);
        while !should_stop() && search.step() != Step::Finished {}
        search.solution()
    }

    /// Finds a first solution at once, and returns a search that improves on it when stepped.
    pub fn search(&self, puzzle: &Puzzle) -> Search {
        self.search_at(puzzle, puzzle.start(), 0)
    }

    /// Starts a search for the puzzle's goal from `board`, which must be reachable from the
    /// puzzle's start. `lower_bound` is as for [`Self::search_from`].
    pub(crate) fn search_at(&self, puzzle: &Puzzle, board: &Board, lower_bound: usize) -> Search {
        let (goal, metric) = (puzzle.goal(), puzzle.metric());
        if !puzzle.is_variant() {
            return self.search_from(&Layout::new(board, goal), metric, lower_bound);
        }
        let variant = Variant::new(board, goal).expect("moves change no labels");
        Search::variant(VariantSearch::new(variant, metric, lower_bound, &self.tiers))
    }

    /// Starts a search on an ordinary puzzle. `lower_bound` is a bound that is already proven, or
    /// 0. In single moves, a nonzero bound must have the same parity as the solutions' lengths.
    pub(crate) fn search_from(
        &self,
        layout: &Layout,
        metric: Metric,
        lower_bound: usize,
    ) -> Search {
        Search::ordinary(OrdinarySearch::new(layout, metric, lower_bound, &self.tiers))
    }

    /// The size in bytes of the finished tables in the cache. Tests use it to check that tables
    /// were built.
    #[cfg(feature = "unstable")]
    pub fn table_bytes(&self) -> usize {
        self.tiers.cache.ready_bytes()
    }

    /// Returns another solver that shares this solver's tables and memory limit.
    pub(crate) fn share(&self) -> Solver {
        Solver { tiers: self.tiers.clone() }
    }

    /// Returns the goal's complete table of single moves, and builds it if necessary. The goal must
    /// have at most 10 cells.
    pub(crate) fn complete_table(&self, goal: &Board) -> Arc<Table> {
        self.tiers.cache.small(Pattern::complete(goal.size(), goal.blank()))
    }
}
