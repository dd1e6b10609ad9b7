//! Additive pattern databases: the heuristic for single moves on boards of up to 25 cells.
//!
//! A *partition* divides the tiles into disjoint patterns, each with a table of the moves that its own
//! tiles need to get home. The heuristic is the sum of those distances. With several partitions, it is
//! the largest of their sums.
//!
//! The heuristic is admissible. A move slides one tile, and only the table that holds that tile
//! counts the move, so no move of a solution is counted twice. The maximum of several lower bounds
//! is still a lower bound.
//!
//! `partitions.rs` chooses the patterns, `partition.rs` reads the tables of one partition, and `node.rs`
//! defines the nodes of the search.

mod node;
mod partition;
mod partitions;

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::sync::Arc;

use fearless_simd::Simd;
use node::{Change, Node, StoredCells};
use partition::Partition;

use super::heuristic::{BATCH, Heuristic, Tier};
use super::pruning::{Pruning, Prunings, Transition};
use crate::puzzle::{Cell, Layout, Metric, Size};
use crate::table::Bit;
use crate::table::pattern::{Cells, Pattern, Table};

/// The most children of one batch. Indices are taken modulo this to avoid bounds checks.
const MAX_CHILDREN: usize = 4 * BATCH;

/// For boards of up to 16 cells, whose nodes take 32 bytes.
pub type SmallAdditive = Additive<u16, 3, 2>;
/// For boards of 17 to 25 cells.
pub type LargeAdditive = Additive<Cells, 5, 4>;

/// The heuristic for one puzzle. A node has room for `PARTITIONS` partitions of `TABLES` tables each, and
/// stores a set of cells as a `C`.
pub struct Additive<C, const TABLES: usize, const PARTITIONS: usize> {
    pruning: Arc<Pruning>,
    /// The partitions that the search reads, in the order in which it reads them.
    partitions: Vec<Partition<C, TABLES>>,
    /// All the partitions that could be used: the regular ones, followed by any spares.
    choices: Arc<[Partition<C, TABLES>]>,
    blank: Cell,
}

/// The patterns of each partition that a search may use.
fn choices(layout: &Layout, tier: Tier) -> Vec<Vec<Pattern>> {
    let (size, home) = (layout.size, layout.blank_home());
    [partitions::partitions(size, home, tier), partitions::spare_partitions(size, home, tier)]
        .concat()
}

/// Buffers for the moves of one batch.
pub struct Scratch<'a, C, const PARTITIONS: usize> {
    transitions: [Transition; MAX_CHILDREN],
    /// By partition and then by move: the move's effect on that partition.
    changes: [[Change<C>; MAX_CHILDREN]; PARTITIONS],
    /// The indices of the moves that no partition has pruned so far.
    survivors: [u16; MAX_CHILDREN],
    /// For each survivor, the address of its bit in the partition being read.
    located: [Bit<'a>; MAX_CHILDREN],
    /// The values read from `located`.
    bits: [u8; MAX_CHILDREN],
}

impl<C: StoredCells, const PARTITIONS: usize> Default for Scratch<'_, C, PARTITIONS> {
    #[inline(always)]
    fn default() -> Self {
        Scratch {
            transitions: [Transition::default(); MAX_CHILDREN],
            changes: [[Change::default(); MAX_CHILDREN]; PARTITIONS],
            survivors: [0; MAX_CHILDREN],
            located: [Bit::ZERO; MAX_CHILDREN],
            bits: [0; MAX_CHILDREN],
        }
    }
}

impl<C: StoredCells, const TABLES: usize, const PARTITIONS: usize> Heuristic
    for Additive<C, TABLES, PARTITIONS>
{
    const METRIC: Metric = Metric::Single;

    type Blueprint = Pattern;
    type Node = Node<C, TABLES, PARTITIONS>;
    type Scratch<'a>
        = Scratch<'a, C, PARTITIONS>
    where
        Self: 'a;

    fn tiers(_: Size) -> RangeInclusive<Tier> {
        partitions::TIERS
    }

    fn build_threshold(layout: &Layout, tier: Tier) -> u64 {
        partitions::build_threshold(layout.size, layout.blank_home(), tier)
    }

    fn blueprints(layout: &Layout, tier: Tier) -> Vec<Pattern> {
        let patterns = choices(layout, tier).concat();
        patterns.iter().map(|pattern| pattern.representative().0).collect()
    }

    fn new(layout: &Layout, tier: Tier, tables: &[Arc<Table>], prunings: &Prunings) -> Self {
        let mut tables = tables.iter();
        let partition =
            |patterns: Vec<Pattern>| Partition::new(layout, patterns.into_iter().zip(&mut tables));
        let choices: Arc<[_]> = choices(layout, tier).into_iter().map(partition).collect();
        let mut partitions = choices[..choices.len().min(PARTITIONS)].to_vec();
        // Until trials say more, a spare is preferred if it gives the start a higher bound.
        for (partition, spare) in partitions.iter_mut().zip(choices.iter().skip(PARTITIONS)) {
            if spare.distance > partition.distance {
                *partition = spare.clone();
            }
        }
        // Read the partition with the highest bound first. It prunes the most moves, which saves
        // look-ups in the other partitions.
        partitions.sort_by_key(|partition| Reverse(partition.distance));
        let pruning = prunings.get(layout.size, partitions::pruning_depth(layout.size, tier));
        Additive { pruning, partitions, choices, blank: layout.blank }
    }

    /// If there are spare partitions, returns a heuristic for each pair of partitions. The partition with the
    /// higher bound is read first.
    fn alternatives(&self) -> Vec<Self> {
        let mut alternatives = Vec::new();
        if self.choices.len() <= PARTITIONS {
            return alternatives;
        }
        for (index, second) in self.choices.iter().enumerate() {
            for first in &self.choices[..index] {
                let mut partitions = vec![first.clone(), second.clone()];
                partitions.sort_by_key(|partition| Reverse(partition.distance));
                let (pruning, choices) = (self.pruning.clone(), self.choices.clone());
                alternatives.push(Additive { pruning, partitions, choices, blank: self.blank });
            }
        }
        alternatives
    }

    fn lower_bound(&self) -> usize {
        self.choices.iter().map(|partition| partition.distance).max().unwrap_or(0)
    }

    fn roots(&self, bound: usize) -> Vec<Self::Node> {
        let mut root = Node { transition: Transition::start(self.blank), ..Node::default() };
        for (state, partition) in root.partitions.iter_mut().zip(&self.partitions) {
            *state = partition.root(bound);
        }
        vec![root]
    }

    /// Ignores `moves_left`, because each node carries its own slack against the bound. A node that
    /// survives with no moves left has distance zero in every table, and so is the goal.
    #[inline(always)]
    fn expand<'a, S: Simd>(
        &'a self,
        _: S,
        scratch: &mut Self::Scratch<'a>,
        parents: &[Self::Node],
        _: usize,
        children: &mut Vec<Self::Node>,
    ) -> (usize, usize) {
        let mut tried = 0;
        for (place, parent) in parents.iter().enumerate() {
            let (after, allowed) = self.pruning.after(parent.transition, place as u8);
            scratch.transitions[tried..tried + 4].copy_from_slice(&after);
            tried += allowed;
        }
        for (number, survivor) in (0..).zip(&mut scratch.survivors[..tried]) {
            *survivor = number;
        }
        let (partitions, mut kept) = (self.partitions.len().min(PARTITIONS), tried);
        for partition in 0..partitions {
            kept = self.keep_within_bound(partition, parents, scratch, kept);
        }
        if children.len() < kept {
            children.resize(kept, Node::default());
        }
        for (child, &survivor) in children.iter_mut().zip(&scratch.survivors[..kept]) {
            let survivor = usize::from(survivor) % MAX_CHILDREN;
            let transition = scratch.transitions[survivor];
            *child = parents[usize::from(transition.tag())];
            child.transition = transition;
            for (state, changes) in
                child.partitions.iter_mut().zip(&scratch.changes).take(partitions)
            {
                state.apply(changes[survivor]);
            }
        }
        (kept, tried)
    }

    fn parent(node: &Self::Node) -> usize {
        node.transition.tag().into()
    }

    fn blank(node: &Self::Node) -> Cell {
        node.transition.tile()
    }
}

impl<C: StoredCells, const TABLES: usize, const PARTITIONS: usize> Additive<C, TABLES, PARTITIONS> {
    /// Looks up the first `count` survivors in one partition, and moves those that stay within the
    /// bound to the front of the list. Returns how many they are.
    #[inline(always)]
    fn keep_within_bound<'a>(
        &'a self,
        partition: usize,
        parents: &[Node<C, TABLES, PARTITIONS>],
        Scratch { transitions, changes, survivors, located, bits }: &mut Scratch<'a, C, PARTITIONS>,
        count: usize,
    ) -> usize {
        let (tables, changes) = (&self.partitions[partition], &mut changes[partition]);
        for (&survivor, bit) in survivors[..count].iter().zip(located.iter_mut()) {
            let survivor = usize::from(survivor) % MAX_CHILDREN;
            let transition = transitions[survivor];
            let parent = &parents[usize::from(transition.tag())];
            let change = tables.slide(
                &parent.partitions[partition],
                transition.tile(),
                parent.transition.tile(),
            );
            (changes[survivor], *bit) = (change, tables.locate(&change));
        }
        // A loop this short keeps dozens of cache misses in flight.
        for (bit, located) in bits.iter_mut().zip(&located[..count]) {
            *bit = located.read();
        }
        let mut kept = 0;
        for (index, &bit) in bits[..count].iter().enumerate() {
            let survivor = survivors[index];
            let change = &mut changes[usize::from(survivor) % MAX_CHILDREN];
            survivors[kept % MAX_CHILDREN] = survivor;
            kept += usize::from(change.standing.follow(change.table, bit));
        }
        kept
    }
}
