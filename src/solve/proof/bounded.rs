//! A depth-first search for a solution of one exact length, which can be paused and divided.
//!
//! It waits mostly on memory. So it expands a batch of nodes at a time: first it finds all their
//! children's bits, then it reads them, and no branch depends on what is read.

use std::sync::Arc;

use fearless_simd::{Level as Cpu, dispatch};

use super::heuristic::{Heuristic, Node, Probe};
use super::pruning::Transition;
use crate::puzzle::{Cell, Move};

/// A child's transition has a byte for its parent's place in the batch.
const BATCH: usize = 128;
const MAX_CHILDREN: usize = 4 * BATCH;

/// The nodes at one depth, all children of the latest batch of the level above.
#[derive(Clone, Default)]
struct Level {
    /// Only grows, so that children are written over old ones with no need to clear them.
    nodes: Vec<Node>,
    /// Where the latest batch starts.
    batch: usize,
    /// The nodes still to expand are `next..end`.
    next: usize,
    end: usize,
}

pub struct BoundedSearch {
    heuristic: Arc<Heuristic>,
    levels: Vec<Level>,
    depth: usize,
}

pub enum Outcome {
    Paused,
    Exhausted,
    Found(Vec<Move>),
}

/// Buffers for one batch, reused from batch to batch.
struct Scratch<'a> {
    transitions: [Transition; MAX_CHILDREN],
    lookups: Lookups<'a>,
    halfway: [Node; MAX_CHILDREN],
}

struct Lookups<'a> {
    probes: [Probe<'a>; MAX_CHILDREN],
    bits: [u8; MAX_CHILDREN],
}

impl BoundedSearch {
    /// Only the tiles on `first_tiles` may make the first move. The bound is at least 1.
    pub fn new(heuristic: Arc<Heuristic>, bound: usize, first_tiles: &[Cell]) -> BoundedSearch {
        let mut levels = vec![Level::default(); bound + 1];
        levels[0] = Level { nodes: vec![heuristic.root(bound)], batch: 0, next: 0, end: 1 };
        let mut search = BoundedSearch { heuristic, levels, depth: 0 };
        search.run(1);
        let first = &mut search.levels[1];
        first.nodes.truncate(first.end);
        first.nodes.retain(|node| first_tiles.contains(&node.transition.tile()));
        first.end = first.nodes.len();
        search
    }

    /// Tries about `budget` moves, and says how many it did try.
    pub fn run(&mut self, budget: usize) -> (Outcome, usize) {
        // No vectors are used: the dispatch only enables the processor's instruction for counting bits.
        dispatch!(Cpu::new(), _simd => self.run_inline(budget))
    }

    #[inline(always)]
    fn run_inline(&mut self, budget: usize) -> (Outcome, usize) {
        let mut scratch = Scratch {
            transitions: [Transition::default(); MAX_CHILDREN],
            lookups: Lookups { probes: [Probe::NONE; MAX_CHILDREN], bits: [0; MAX_CHILDREN] },
            halfway: [Node::default(); MAX_CHILDREN],
        };
        let mut tried = 0;
        while tried < budget {
            let (above, below) = self.levels.split_at_mut(self.depth + 1);
            let level = &mut above[self.depth];
            if level.next == level.end {
                let Some(depth) = self.depth.checked_sub(1) else {
                    return (Outcome::Exhausted, tried);
                };
                self.depth = depth;
                continue;
            }
            // Within the bound and with no moves left, every table's distance is zero.
            let Some(children) = below.first_mut() else {
                return (Outcome::Found(self.path()), tried);
            };
            (level.batch, level.next) = (level.next, level.end.min(level.next + BATCH));
            tried +=
                scratch.expand(&self.heuristic, &level.nodes[level.batch..level.next], children);
            self.depth += 1;
        }
        (Outcome::Paused, tried)
    }

    fn path(&self) -> Vec<Move> {
        let mut index = self.levels[self.depth].next;
        let mut moves = Vec::new();
        for pair in self.levels.windows(2).rev() {
            let transition = pair[1].nodes[index].transition;
            let mut legal = self.heuristic.size.moves(transition.blank());
            moves
                .extend(legal.find(|&(_, tile)| tile == transition.tile()).map(|(slide, _)| slide));
            index = pair[0].batch + usize::from(transition.tag());
        }
        moves.reverse();
        moves
    }

    /// Gives away half of the shallowest nodes that wait, which hold the most work.
    pub fn split_off(&mut self) -> Option<BoundedSearch> {
        let depth = self.levels[..self.depth].iter().position(|level| level.next < level.end)?;
        let mut levels = self.levels[..=depth].to_vec();
        levels.resize(self.levels.len(), Level::default());
        let kept = &mut self.levels[depth];
        kept.end = (kept.next + kept.end) / 2;
        levels[depth].next = kept.end;
        Some(BoundedSearch { heuristic: self.heuristic.clone(), levels, depth })
    }
}

impl<'a> Scratch<'a> {
    /// Fills a level with the children that are within the bound. Returns how many were tried.
    #[inline(always)]
    fn expand(
        &mut self,
        heuristic: &'a Heuristic,
        parents: &[Node],
        children: &mut Level,
    ) -> usize {
        let mut tried = 0;
        for (place, parent) in parents.iter().enumerate() {
            let (transitions, allowed) = heuristic.pruning.after(parent.transition, place as u8);
            self.transitions[tried..tried + 4].copy_from_slice(&transitions);
            tried += allowed;
        }
        if children.nodes.len() < tried {
            children.nodes.resize(tried, Node::default());
        }
        let transitions = &self.transitions[..tried];
        let moves = transitions
            .iter()
            .map(|&transition| (&parents[usize::from(transition.tag())], transition));
        children.next = 0;
        children.end = if heuristic.has_mirror() {
            let passed =
                keep_within_bound::<0>(heuristic, moves, &mut self.lookups, &mut self.halfway);
            let moves = self.halfway[..passed].iter().map(|node| (node, node.transition));
            keep_within_bound::<1>(heuristic, moves, &mut self.lookups, &mut children.nodes)
        } else {
            keep_within_bound::<0>(heuristic, moves, &mut self.lookups, &mut children.nodes)
        };
        tried
    }
}

/// Makes the moves in one view, and keeps the nodes that stay within the bound.
#[inline(always)]
fn keep_within_bound<'a, 'n, const VIEW: usize>(
    heuristic: &'a Heuristic,
    moves: impl ExactSizeIterator<Item = (&'n Node, Transition)> + Clone,
    Lookups { probes, bits }: &mut Lookups<'a>,
    kept: &mut [Node],
) -> usize {
    for ((node, transition), probe) in moves.clone().zip(probes.iter_mut()) {
        *probe = heuristic.probe::<VIEW>(node, transition);
    }
    // A loop this short keeps dozens of cache misses in flight.
    for (bit, probe) in bits.iter_mut().zip(&probes[..moves.len()]) {
        *bit = probe.read();
    }
    let mut count = 0;
    for (((node, transition), &probe), &bit) in moves.zip(probes.iter()).zip(bits.iter()) {
        let child = &mut kept[count];
        count += usize::from(child.follow::<VIEW>(node, probe, bit));
        child.transition = transition;
    }
    count
}
