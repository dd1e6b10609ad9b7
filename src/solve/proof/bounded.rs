//! The depth-first search within one iteration of IDA*. It looks for a solution of one exact
//! length, and can be paused, or divided between threads.
//!
//! Most of the time goes to cache misses in the tables. So the search expands a batch of nodes at a
//! time: the heuristic first computes the table addresses of all their children, and then reads
//! them in a loop without branches, which lets the misses overlap.

use std::sync::Arc;

use fearless_simd::{Level as Cpu, Simd, dispatch};

use super::heuristic::{BATCH, Heuristic};
use crate::puzzle::Cell;

/// The nodes at one depth, all children of the latest batch of the level above.
#[derive(Clone, Default)]
struct Level<Node> {
    /// Only grows, so that children are written over old ones with no need to clear them.
    nodes: Vec<Node>,
    /// The index of the first node in the latest batch that was expanded.
    batch: usize,
    /// The nodes still to expand are `next..end`.
    next: usize,
    end: usize,
}

/// A depth-first search with an explicit stack, which holds one [`Level`] for each depth.
pub struct BoundedSearch<H: Heuristic> {
    heuristic: Arc<H>,
    levels: Vec<Level<H::Node>>,
    /// The index of the level that is being expanded.
    depth: usize,
}

/// Why [`BoundedSearch::run`] returned.
pub enum SearchEnd {
    /// The budget ran out. The search can be resumed.
    Paused,
    /// This part of the tree has no solution within the bound.
    Exhausted,
    /// A solution, given as the blank's cell at the start and after each move.
    Found(Vec<Cell>),
}

impl<H: Heuristic> BoundedSearch<H> {
    /// Starts a search for a solution of `bound` moves, which must be at least 1. Only first moves
    /// that take the blank to one of `first_cells` are searched.
    pub fn new(heuristic: Arc<H>, root: H::Node, bound: usize, first_cells: &[Cell]) -> Self {
        let mut levels = vec![Level::default(); bound + 1];
        levels[0] = Level { nodes: vec![root], batch: 0, next: 0, end: 1 };
        let mut search = BoundedSearch { heuristic, levels, depth: 0 };
        search.run(1);
        let first = &mut search.levels[1];
        first.nodes.truncate(first.end);
        first.nodes.retain(|node| first_cells.contains(&H::blank(node)));
        first.end = first.nodes.len();
        search
    }

    /// Tries about `budget` moves. Returns why it stopped, and how many moves it tried.
    pub fn run(&mut self, budget: usize) -> (SearchEnd, usize) {
        dispatch!(Cpu::new(), simd => self.run_inline(simd, budget))
    }

    /// The body of [`Self::run`]. It is inlined so that it is compiled for each SIMD instruction
    /// set.
    #[inline(always)]
    fn run_inline<S: Simd>(&mut self, simd: S, budget: usize) -> (SearchEnd, usize) {
        let (mut scratch, mut total) = (H::Scratch::default(), 0);
        while total < budget {
            let (above, below) = self.levels.split_at_mut(self.depth + 1);
            let level = &mut above[self.depth];
            if level.next == level.end {
                let Some(depth) = self.depth.checked_sub(1) else {
                    return (SearchEnd::Exhausted, total);
                };
                self.depth = depth;
                continue;
            }
            // A node on the last level is the goal, because `expand` keeps no other node there.
            let Some((children, deeper)) = below.split_first_mut() else {
                return (SearchEnd::Found(self.path()), total);
            };
            (level.batch, level.next) = (level.next, level.end.min(level.next + BATCH));
            let (parents, left) = (&level.nodes[level.batch..level.next], deeper.len());
            let (kept, tried) =
                self.heuristic.expand(simd, &mut scratch, parents, left, &mut children.nodes);
            (children.next, children.end) = (0, kept);
            (self.depth, total) = (self.depth + 1, total + tried);
        }
        (SearchEnd::Paused, total)
    }

    /// Follows the parents back from the goal node, and returns the blank's cells from the start.
    fn path(&self) -> Vec<Cell> {
        let mut node = &self.levels[self.depth].nodes[self.levels[self.depth].next];
        let mut cells = vec![H::blank(node)];
        for level in self.levels[..self.depth].iter().rev() {
            node = &level.nodes[level.batch + H::parent(node)];
            cells.push(H::blank(node));
        }
        cells.reverse();
        cells
    }

    /// Moves part of the remaining work into a new search, for another thread. The part is half of
    /// the unexpanded nodes at the shallowest depth that has any, since their subtrees are the
    /// largest. Returns `None` if no node is waiting above the current depth.
    pub fn split_off(&mut self) -> Option<Self> {
        let depth = self.levels[..self.depth].iter().position(|level| level.next < level.end)?;
        let mut levels = self.levels[..=depth].to_vec();
        levels.resize(self.levels.len(), Level::default());
        let kept = &mut self.levels[depth];
        kept.end = (kept.next + kept.end) / 2;
        levels[depth].next = kept.end;
        Some(BoundedSearch { heuristic: self.heuristic.clone(), levels, depth })
    }
}
